/** Something to type for him. He is left with `example` selected, to type over. */
export interface Snippet {
  before: string;
  example?: string;
  after?: string;
  /** It needs a paragraph to itself. */
  alone?: boolean;
}

export interface Selection {
  start: number;
  end: number;
}

/** Text to put in place of `replaced`, and what is then selected. */
export interface Insertion {
  replaced: Selection;
  text: string;
  selected: Selection;
}

const toBlankLine = (beside: string, breaks: RegExp) =>
  beside ? "\n".repeat(2 - (breaks.exec(beside)?.[0].length ?? 0)) : "";

/** Selected words stand in for the example. With none, a paragraph goes after the line, and never splits it. */
export function inserting(source: string, selection: Selection, snippet: Snippet): Insertion {
  const { before, example = "", after = "", alone } = snippet;
  let { start, end } = selection;
  let words = source.slice(start, end) || example;
  if (alone && start === end && start > 0 && source[start - 1] !== "\n")
    start = end = `${source}\n`.indexOf("\n", start);
  if (before.startsWith(">")) words = words.replace(/\n(?!$)/g, "\n> ");
  const opening = (alone ? toBlankLine(source.slice(0, start), /\n{1,2}$/) : "") + before;
  const closing = after + (alone ? toBlankLine(source.slice(end), /^\n{1,2}/) : "");
  const from = start + opening.length;
  return {
    replaced: { start, end },
    text: opening + words + closing,
    selected: { start: from, end: from + words.length },
  };
}

/** A link whose name is being typed at the caret. */
export interface OpenLink {
  /** From after its `[[`, to after its `]]` if it has them. */
  replaced: Selection;
  typed: string;
  /** The cue that its line begins with, in lower case. */
  cue?: string;
}

export function linkAt(source: string, caret: number): OpenLink | null {
  const line = source.slice(0, caret).split("\n").at(-1) ?? "";
  const typed = /(?<!!)\[\[([^[\]|#]*)$/.exec(line)?.[1];
  if (typed === undefined) return null;
  const rest = /^[^[\]|#\n]*\]\]/.exec(source.slice(caret))?.[0] ?? "";
  return {
    replaced: { start: caret - typed.length, end: caret + rest.length },
    typed,
    cue: /^[-* ]*(\w+):/.exec(line)?.[1]?.toLowerCase(),
  };
}

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose names hold what was typed, with the earliest matches first. */
export function matching<T extends { name: string }>(some: T[], typed: string): T[] {
  const wanted = folded(typed.trim());
  return some
    .map((each) => ({ each, at: folded(each.name).indexOf(wanted) }))
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at)
    .map(({ each }) => each);
}
