/** The crew. */
export function CrewPanel() {
  return null;
}
