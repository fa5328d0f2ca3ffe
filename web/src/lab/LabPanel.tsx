/** The encounter lab. */
export function LabPanel() {
  return null;
}
