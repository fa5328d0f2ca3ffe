import { expect, test } from "vitest";
import type { Gate } from "../../api";
import { laneStanding, standings } from "./course";

const LANES = { a: ["b", "c"], b: ["d", "e"], c: ["e"], d: ["f"], e: ["g"], f: ["g"], g: [] };
const GATES = Object.entries(LANES).map(([id, to]): Gate => ({ id, to, name: id, note: "", at: [0, 0] }));

test("once a route is picked, gates that only the other led to are missed", () => {
  expect(Object.fromEntries(standings(GATES, ["a", "b"], ["e"]))).toEqual({
    a: "behind",
    b: "here",
    c: "missed",
    d: "missed",
    e: "next",
    f: "missed",
    g: "ahead",
  });
});

test("a lane from a missed gate is closed, though it leads to the next one", () => {
  expect(laneStanding("missed", "next", false)).toBe("missed");
  expect(laneStanding("here", "next", false)).toBe("next");
});
