import type { JournalEntry } from "../../api";

/** Whether a piece of text has room on one line. */
export type Fits = (text: string) => boolean;

/** Letters as a reader counts them, so that an accent or an emoji is never split. */
const letters = (text: string) => text.match(/\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu) ?? [];

/** Breaks text at spaces, and inside any word that is longer than a line. Past `most` lines it ends in "…". */
export function wrapped(text: string, fits: Fits, most = Infinity): string[] {
  const lines: string[] = [];
  const add = (piece: string, joint: string) => {
    const longer = `${lines.at(-1)}${joint}${piece}`;
    if (lines.length && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  };
  for (const word of text.match(/\S+/g) ?? [])
    for (const [index, piece] of (fits(word) ? [word] : letters(word)).entries())
      add(piece, index ? "" : " ");
  if (lines.length <= most) return lines;
  const last = [...letters(lines[most - 1] ?? "")];
  while (last.length && !fits(`${last.join("")}…`)) last.pop();
  return [...lines.slice(0, most - 1), `${last.join("").trimEnd()}…`];
}

/** As much of the log as has room, in order. The end and the start come first, then the high and low points. */
export function abridged<Entry extends JournalEntry>(
  journal: Entry[],
  room: number,
  sizeOf: (entry: Entry) => number,
): Entry[] {
  const latestFirst = [...journal].reverse();
  const wanted = new Set([
    ...journal.slice(-1),
    ...journal.slice(0, 1),
    ...latestFirst.filter(({ mood }) => mood),
    ...latestFirst,
  ]);
  let left = room;
  for (const entry of wanted) {
    if (sizeOf(entry) > left) wanted.delete(entry);
    else left -= sizeOf(entry);
  }
  return journal.filter((entry) => wanted.has(entry));
}
