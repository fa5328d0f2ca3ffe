import type { Card } from "../api";

export function CharacterSheet(_: { card: Card }) {
  return null;
}
