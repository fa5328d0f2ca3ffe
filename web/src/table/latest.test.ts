// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { DieView, Line } from "../api";
import { entryOf, happen, sitDown } from "../testing/table";
import { latest } from "./latest";
import { showPanel, wide } from "./panels";

function happens(...lines: Partial<Line>[]) {
  const entry = entryOf(lines);
  happen([entry]);
  return entry;
}
const rolls = (who: string) =>
  happens({ what: "tries_task", who }, { what: "rolled", who, roll: { level: "success" } as DieView });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
beforeEach(() => {
  wide.value = false;
  sitDown();
  showPanel("log");
  showPanel("stage");
});

test("a player's own result stays, with each other's latest beneath it", () => {
  const own = rolls("vex");
  rolls("bo");
  const again = rolls("bo");
  expect(latest.value?.entry).toBe(own);
  expect(latest.value?.others).toEqual([again.lines[1]]);
});

test("once it has had time to be read, somebody else's result takes its place", () => {
  rolls("vex");
  vi.advanceTimersByTime(21_000);
  const other = rolls("bo");
  expect(latest.value).toEqual({ entry: other, others: [] });
});

test("bad news replaces a result at once", () => {
  rolls("vex");
  const hurt = happens({ what: "hurt", tone: "bad" });
  expect(latest.value?.entry).toBe(hurt);
});

test("a result outlasts an entry that is no news, but not the start of a fight", () => {
  const own = rolls("vex");
  happens({ what: "arrives" });
  expect(latest.value?.entry).toBe(own);
  happens({ moment: "fanfare" });
  expect(latest.value).toBeNull();
});

test("nothing is repeated while the log is in sight", () => {
  rolls("vex");
  showPanel("log");
  rolls("vex");
  expect(latest.value).toBeNull();
});

test.each(["gained", "gained_cargo", "handed", "loots", "paid"])("things and money are news: %s", (what) => {
  const entry = happens({ what });
  expect(latest.value?.entry).toBe(entry);
});
