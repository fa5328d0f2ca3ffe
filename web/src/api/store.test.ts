import { expect, test, vi } from "vitest";
import { entryOf, happen, sitDown } from "../testing/table";
import { card, onEntry, undone, visibleEntries } from "./store";

test("a patch leaves the cards that it doesn't touch as the same objects", () => {
  sitDown();
  const [vex, bo] = [card("vex"), card("bo")];
  happen([], [{ op: "replace", path: "/cast/0/mine", value: false }]);
  expect([vex?.mine, card("vex")?.mine]).toEqual([true, false]);
  expect(card("bo")).toBe(bo);
});

test("an entry counts as undone until it is redone", () => {
  const first = entryOf([{}]);
  sitDown([first, entryOf([{}], { undoes: first.id })]);
  expect(undone.value.has(first.id)).toBe(true);
  happen([entryOf([{}], { redoes: first.id })]);
  expect(undone.value.has(first.id)).toBe(false);
});

test("an amendment hides the roll that it replaces, and its repeats aren't heard as news", () => {
  const [rolled, amended, repeated] = [entryOf([{}]), entryOf([{}]), entryOf([{}], { echo: true })];
  const heard = vi.fn();
  sitDown([rolled]);
  onEntry(heard);
  happen([entryOf([], { echo: true, undoes: rolled.id }), amended, repeated]);
  expect(visibleEntries.value).toEqual([amended, repeated]);
  expect(heard).toHaveBeenCalledExactlyOnceWith(amended);
});
