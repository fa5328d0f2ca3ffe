import type { Card } from "../api";

/** What can be done by or to someone, inside their sheet. */
export function CharacterActions(_: { card: Card }) {
  return null;
}
