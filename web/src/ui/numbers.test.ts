import { expect, test } from "vitest";
import { typedDecimal } from "./numbers";

test.each([
  ["5", 5],
  [" 1.5 ", 1.5],
  ["1,5", 1.5],
  [".5", 0.5],
  ["2,", 2],
])("“%s” is %d", (typed, number) => {
  expect(typedDecimal(typed)).toBe(number);
});

test.each(["", "-1", "1,000", "1e3", "0x10", "5 min", "1.2.3"])("“%s” is not a plain number", (typed) => {
  expect(typedDecimal(typed)).toBeNaN();
});
