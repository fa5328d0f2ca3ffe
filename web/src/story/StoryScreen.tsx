/** Takes the stage while the table runs a story. */
export function StoryScreen(_: { tv?: boolean }) {
  return null;
}
