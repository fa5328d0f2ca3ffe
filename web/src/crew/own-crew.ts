import type { Character } from "../api";
import { stored } from "../ui";

const MOST_KEPT = 6;

/** The Crew Members that were made in this browser, at any table, the last played first. */
export const ownCrew = stored<Character[]>("own-crew", []);

export function keepAsOwn(character: Character): void {
  const others = ownCrew.peek().filter(({ name }) => name !== character.name);
  // A picture belongs to the table where it was added.
  ownCrew.value = [{ ...character, picture: null }, ...others].slice(0, MOST_KEPT);
}
