/** The order, the zones and the cast. */
export function Stage(_: { tv?: boolean }) {
  return null;
}
