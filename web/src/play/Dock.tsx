/** The next action: open rolls, and your turn. */
export function Dock() {
  return null;
}
