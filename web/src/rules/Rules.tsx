/** Rules. */
export function Rules(_: { rule?: string }) {
  return null;
}
