import { onEntry, seat } from "../api";
import { stored } from "../ui";
import { story } from "./current";

interface CaseNotes {
  /** Tells one story from the next at the same table. */
  run: string;
  crossed: Record<string, string[]>;
  /** How many clues have been read. */
  read: number;
  /** The notebook's pages as they were when last read, by id. */
  pages?: Record<string, string>;
}

/** What this player has crossed off and read, by table. It is theirs alone, so it stays in the browser. */
const pads = stored<Record<string, CaseNotes>>("case-books", {});

export function caseNotes(): CaseNotes {
  const { billing, decks } = story();
  const run = `${billing.stories} ${billing.ship} ${decks[0]?.hull}`;
  const kept = pads.value[seat.table];
  return kept?.run === run ? kept : { run, crossed: {}, read: 0 };
}

export function jot(change: Partial<CaseNotes>): void {
  pads.value = { ...pads.peek(), [seat.table]: { ...caseNotes(), ...change } };
}

// A story played again from its seed looks just like the last, so its beginning must wipe the notes.
onEntry(({ lines }) => {
  if (!lines.some(({ what }) => what === "story_begins")) return;
  const { [seat.table]: _, ...others } = pads.peek();
  pads.value = others;
});
