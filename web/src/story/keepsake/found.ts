import type { Billing, Blurb, Ending } from "../../api";
import { stored } from "../../ui";

/** The id that the server gives the ending of a story with a mistake in it. */
export const BROKEN = "broken";

/** An ending, and the run in which this browser first reached it. */
export interface Find {
  story: string;
  ending: string;
  title: string;
  won: boolean;
  seed: number;
  /** All the stories of that run, and its title. */
  stories: string[];
  billed: string;
  /** In milliseconds since 1970. */
  at: number;
}

export const finds = stored<Find[]>("endings", []);

/** The main plot's ending. A story that broke off has none, and nor has a mix that 1.0.0 ended. */
export function findIn({ id, title, won, seed, found }: Ending, { stories, title: billed }: Billing) {
  const [story, ...others] = stories;
  const main = found ?? (story && !others.length && id !== BROKEN ? { story, ending: id, title } : null);
  return main && ({ ...main, won, seed, stories, billed, at: Date.now() } satisfies Find);
}

export const findsOf = (story: string) => finds.value.filter((find) => find.story === story);

/** Puts an ending on the shelf, and tells whether it is new there. */
export function shelve(find: Find): boolean {
  const isNew = !findsOf(find.story).some(({ ending }) => ending === find.ending);
  if (isNew) finds.value = [...finds.value, find];
  return isNew;
}

/** As in "3 of 9". The total is unknown for a story from a file, and a rewritten story may have lost endings. */
export const tally = (found: number, total?: number) =>
  total ? `${found} of ${Math.max(found, total)}` : `${found} found`;

/** For a story in the picker, once one of its endings is found. */
export function endingsRemark({ id, endings }: Blurb): string | undefined {
  const { length } = findsOf(id);
  return length ? `Endings: ${tally(length, endings)}` : undefined;
}
