import { expect, test } from "vitest";
import { merged, valueAt, withValue } from "./merge";

const base = { name: "Vex", attributes: { brain: 5, legs: 5 }, gear: ["torch"] };

test("changes to different fields are both kept, at any depth", () => {
  const mine = { ...base, name: "Vexed", attributes: { brain: 6, legs: 5 } };
  const theirs = { ...base, attributes: { brain: 5, legs: 4 } };
  expect(merged(base, mine, theirs)).toEqual({
    value: { ...mine, attributes: { brain: 6, legs: 4 } },
    clashes: [],
  });
});

test("the same change on both sides is no clash", () => {
  const both = { ...base, gear: ["torch", "rope"] };
  expect(merged(base, both, both)).toEqual({ value: both, clashes: [] });
});

test("where both changed a field, mine stands and theirs is listed", () => {
  const path = ["attributes", "brain"];
  const { value, clashes } = merged(base, withValue(base, path, 6), withValue(base, path, 7));
  expect(valueAt(value, path)).toBe(6);
  expect(clashes).toEqual([{ path, theirs: 7 }]);
});

test("what one side only added to a list goes on the end of the other's", () => {
  expect(merged(["torch"], ["lamp"], ["torch", "rope"]).value).toEqual(["lamp", "rope"]);
  expect(merged(["torch"], ["torch", "rope"], []).value).toEqual(["rope"]);
  expect(merged(["torch"], ["lamp"], ["candle"]).clashes).toEqual([{ path: [], theirs: ["candle"] }]);
});
