import { expect, test } from "vitest";
import type { WallView } from "../api";
import { bearing, doorstep, encloses, footOn, nearest, outline, type Point } from "./geometry";

const wall = (...line: WallView["line"]): WallView => ({ id: "w", kind: "door", line, drop: 0 });

test("the closest point of a wall lies on it, even for a wall of no length", () => {
  expect(footOn(wall(0, 0, 4, 0), [1, 3])).toEqual([1, 0]);
  expect(footOn(wall(0, 0, 4, 0), [9, 3])).toEqual([4, 0]);
  expect(footOn(wall(2, 2, 2, 2), [9, 3])).toEqual([2, 2]);
});

test("a doorstep is on the walker's side, whichever way the door was drawn", () => {
  for (const door of [wall(0, 0, 2, 0), wall(2, 0, 0, 0)]) {
    expect(doorstep(door, [5, 5])).toEqual([1, 0.9]);
    expect(doorstep(door, [5, -5])).toEqual([1, -0.9]);
  }
});

test("a ring inside another is a hole", () => {
  const square = (from: number, to: number) =>
    outline([
      [from, from],
      [to, to],
    ]);
  const rings = [square(0, 10), square(4, 6)];
  expect([2, 5, 11].map((x) => encloses(rings, [x, 5]))).toEqual([true, false, false]);
});

test("the nearest thing must be within reach", () => {
  const spots: Point[] = [
    [3, 0],
    [0, 2],
  ];
  expect(nearest(spots, (spot) => spot, [0, 0])).toEqual([0, 2]);
  expect(nearest(spots, (spot) => spot, [0, 0], 1)).toBeUndefined();
});

test.each<[Point, string]>([
  [[0, -4], "4 m north"],
  [[3, 3], "4.2 m south-east"],
  [[-2, 0.1], "2 m west"],
  [[-2, -0.1], "2 m west"],
])("with north up, %j lies %s", (to, words) => {
  expect(bearing([0, 0], to)).toBe(words);
});
