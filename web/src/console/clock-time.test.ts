// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { ClockView } from "../api";
import { setServerTime } from "../api/store";
import { clockDigits, timeLeft } from "./clock-time";

test("a clock rounds up, and shows hours and days only when it has them", () => {
  expect([0.2, 245, 3600, 2 * 86_400 + 61].map(clockDigits)).toEqual([
    "0:01",
    "4:05",
    "1:00:00",
    "2d 0:01:01",
  ]);
});

test("only a real-time clock runs, by the server's time, and it stops at nought", () => {
  const clock = { kind: "real", value: 60, rate: 2, since: 1000 } as ClockView;
  setServerTime(1010);
  expect(timeLeft(clock)).toBeCloseTo(40, -1);
  expect(timeLeft({ ...clock, kind: "story" })).toBe(60);
  expect(timeLeft({ ...clock, value: 5 })).toBe(0);
});
