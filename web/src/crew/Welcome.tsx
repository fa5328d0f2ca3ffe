/** First steps. */
export function Welcome() {
  return null;
}
