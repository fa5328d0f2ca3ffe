/** The Space Man's tools. */
export function ConsolePanel() {
  return null;
}
