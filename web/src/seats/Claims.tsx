/** Claims. */
export function Claims() {
  return null;
}
