/** Lobby. */
export function Lobby() {
  return null;
}
