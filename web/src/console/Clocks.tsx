/** The clocks that this seat may see. */
export function Clocks(_: { tv?: boolean }) {
  return null;
}
