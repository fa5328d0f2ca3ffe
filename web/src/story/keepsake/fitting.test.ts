import { expect, test } from "vitest";
import type { JournalEntry } from "../../api";
import { abridged, wrapped } from "./fitting";

const within = (most: number) => (text: string) => text.length <= most;

test("text breaks at spaces, and a word longer than a line breaks inside", () => {
  expect(wrapped(" Vex ate\nthe  pudding ", within(8))).toEqual(["Vex ate", "the", "pudding"]);
  expect(wrapped("Dr Bartholomew III", within(8))).toEqual(["Dr Barth", "olomew", "III"]);
  expect(wrapped("", within(8))).toEqual([]);
});

test("an accent or an emoji is never split", () => {
  expect(wrapped("abe\u0301👩🏽‍🚀", within(3))).toEqual(["ab", "e\u0301", "👩🏽‍🚀"]);
});

test("text with too many lines ends in an ellipsis that fits", () => {
  expect(wrapped("one two three four", within(5), 3)).toEqual(["one", "two", "thre…"]);
  expect(wrapped("one two three", within(5), 3)).toEqual(["one", "two", "three"]);
});

test("a log keeps its end, its start and its high and low points, in order", () => {
  const journal = [..."abcdef"].map(
    (text): JournalEntry => ({ when: "", text, mood: text === "c" ? "worst" : undefined }),
  );
  const kept = (room: number) =>
    abridged(journal, room, () => 1)
      .map(({ text }) => text)
      .join("");
  expect([0, 1, 2, 3, 4, 9].map(kept)).toEqual(["", "f", "af", "acf", "acef", "abcdef"]);
});
