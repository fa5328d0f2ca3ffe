import { expect, test } from "vitest";
import type { EveningView } from "../api";
import { hasJustEnded, isRecalled } from "./recalling";

const between = { last: { id: "one" } as EveningView, ended: 1000, next_began: null, break_seconds: 100 };
const begun = { ...between, next_began: 5000 };

test("a screen that saw the ending waits for the next evening", () => {
  expect(isRecalled(between, 900, 1010, null)).toBe(false);
  expect(isRecalled({ ...between, next_began: 1005 }, 900, 1010, null)).toBe(true);
  expect(isRecalled(between, 1005, 1010, null)).toBe(true);
});

test("the ending is announced until the next evening is due", () => {
  expect(hasJustEnded(between, 900, 1010)).toBe(true);
  expect(hasJustEnded(between, 900, 1100)).toBe(false);
  expect(hasJustEnded({ ...between, next_began: 1005 }, 900, 1010)).toBe(false);
  expect(hasJustEnded({ ...between, last: null, ended: null }, 900, 1010)).toBe(false);
});

test("a dismissal holds for the night on which it was made", () => {
  expect(isRecalled(begun, 4900, 9000, { evening: "one", at: 4950 })).toBe(false);
  expect(isRecalled(begun, 4900, 5010, { evening: "one", at: 2000 })).toBe(true);
  expect(isRecalled(begun, 4900, 5010, { evening: "older", at: 4950 })).toBe(true);
});
