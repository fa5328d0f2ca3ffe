/** The way into a story, in the lobby. */
export function PlayNow() {
  return null;
}
