import type { Character } from "../api";

/** What a build is good and bad at, in the editor. */
export function BuildPicture(_: { character: Character }) {
  return null;
}
