import { expect, test } from "vitest";
import { inserting, linkAt, matching, type Snippet } from "./typing";

const QUOTE: Snippet = { before: "> ", example: "Words.", alone: true };

/** ‹ and › mark the selection, before and after. */
function typed(marked: string, snippet: Snippet): string {
  const source = marked.replace(/[‹›]/g, "");
  const selection = { start: marked.indexOf("‹"), end: marked.indexOf("›") - 1 };
  const { replaced, text, selected } = inserting(source, selection, snippet);
  const after = source.slice(0, replaced.start) + text + source.slice(replaced.end);
  return `${after.slice(0, selected.start)}‹${after.slice(selected.start, selected.end)}›${after.slice(selected.end)}`;
}

test.each([
  ["‹›", "> ‹Words.›"],
  ["One li‹›ne.\nAnother.", "One line.\n\n> ‹Words.›\n\nAnother."],
  ["One.\n\n‹›\n\nTwo.", "One.\n\n> ‹Words.›\n\nTwo."],
  ["Note. ‹First\nsecond›", "Note. \n\n> ‹First\n> second›"],
])("a quote gets a paragraph to itself in %j", (before, after) => {
  expect(typed(before, QUOTE)).toBe(after);
});

test("a link goes round the selected words", () => {
  expect(typed("Ask ‹Nub›.", { before: "[[", after: "]]" })).toBe("Ask [[‹Nub›]].");
});

test("a link that is being typed is replaced up to its closing brackets, and knows its cue", () => {
  expect(linkAt("- Here: [[Odle]], x", 12)).toEqual({
    replaced: { start: 10, end: 16 },
    typed: "Od",
    cue: "here",
  });
  expect(linkAt("[[Od and [[Nub]]", 4)?.replaced).toEqual({ start: 2, end: 4 });
});

test.each(["[[Nub]] ", "[[Nub|the", "![[gal", "[[\nNub"])("nothing is completed after %j", (source) => {
  expect(linkAt(source, source.length)).toBeNull();
});

test("names match without their case or accents, the earliest match first", () => {
  const names = [{ name: "The café" }, { name: "Nub" }, { name: "Cafe society" }];
  expect(matching(names, "CAFE")).toEqual([names[2], names[0]]);
});
