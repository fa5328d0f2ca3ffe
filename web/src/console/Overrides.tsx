import type { Card } from "../api";

/** The Space Man's overrides, inside someone's sheet. */
export function Overrides(_: { card: Card }) {
  return null;
}
