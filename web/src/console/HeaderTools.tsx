/** What the Space Man needs on every panel, such as undo. */
export function HeaderTools() {
  return null;
}
