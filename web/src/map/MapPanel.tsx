/** The map. Its panel is a flex column with no padding. */
export function MapPanel(_: { tv?: boolean }) {
  return null;
}
