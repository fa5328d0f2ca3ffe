import { type Card, type Character, type FoeDetails, LONGEST_NAME, send } from "../api";
import { listed } from "../ui";
import { openEncounter } from "./open";
import { made } from "./roster";

const MOST_NAMED = 2;

function asFoe({ backstage, numbers }: Card): FoeDetails {
  return backstage?.person ? { person: backstage.person } : { character: numbers?.sheet };
}

/** Saves these as they stand, under a name made of theirs, and opens the encounter. */
export async function saveEncounterOf(cards: Card[], sheets: Character[] = []): Promise<void> {
  const names = [...cards, ...sheets].map(({ name = "" }) => name);
  const name = names.length > MOST_NAMED ? `${names[0]} and company` : listed(names);
  const foes = [...cards.map(asFoe), ...sheets.map((character) => ({ character }))];
  const details = { name: name.slice(0, LONGEST_NAME), foes };
  const id = await made("encounters", () => send({ do: "save_encounter", details }));
  if (id) openEncounter(id);
}
