/** Join. */
export function Join(_: { table: string; invite: string }) {
  return null;
}
