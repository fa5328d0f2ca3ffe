import type { WallView } from "../api";

/** Metres from the map's top left corner; y grows downwards. */
export type Point = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];
export type Rings = Point[][];

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const metres = (length: number) => `${+length.toFixed(1)} m`;

export const between = (a: Point, b: Point, share = 0.5): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const ends = ({ line }: WallView): [Point, Point] => [
  [line[0], line[1]],
  [line[2], line[3]],
];

export const middle = (wall: WallView) => between(...ends(wall));

/** The point of a wall that is closest to another. */
export function footOn(wall: WallView, [x, y]: Point): Point {
  const [a, b] = ends(wall);
  const along = ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
  return between(a, b, clamp(along || 0, 0, 1));
}

const DOORSTEP_METRES = 0.9;
const ARMS_LENGTH = 1.2;

/** The spot before a door, on the side of someone who stands at a point. */
export function doorstep(door: WallView, from: Point): Point {
  const [[a, b], [x, y]] = [ends(door), middle(door)];
  const [across, down] = [a[1] - b[1], b[0] - a[0]];
  const step = (Math.sign((from[0] - x) * across + (from[1] - y) * down) * DOORSTEP_METRES) / distance(a, b);
  return [x + across * step, y + down * step];
}

export const beside = (at: Point, from: Point) =>
  between(at, from, Math.min(1, ARMS_LENGTH / distance(at, from)));

export function nearest<T>(things: T[], where: (thing: T) => Point, to: Point, within = Infinity) {
  let found: T | undefined;
  let least = within;
  for (const thing of things) {
    const gap = distance(where(thing), to);
    if (gap <= least) [found, least] = [thing, gap];
  }
  return found;
}

export function boxAround(points: Point[], margin: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  return [left - margin, top - margin, right + margin, bottom + margin];
}

export const overlap = (a: Box, b: Box) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
export const covers = (a: Box, b: Box) => a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3];

/** By the even-odd rule. */
export function encloses(rings: Rings, [x, y]: Point): boolean {
  const crossings = rings.flatMap((ring) =>
    ring.filter(([ax, ay], index) => {
      const [bx, by] = ring.at(index - 1) as Point;
      return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
    }),
  );
  return crossings.length % 2 === 1;
}

/** Two points are the corners of a rectangle, and more are an outline already. */
export function outline(points: Point[]): Point[] {
  const [a, b, more] = points;
  return a && b && !more ? [a, [b[0], a[1]], b, [a[0], b[1]]] : points;
}

const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/** As in "4 m north-east". North is up. */
export function bearing(from: Point, to: Point): string {
  const eighths = Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 4) / Math.PI);
  return `${metres(distance(from, to))} ${COMPASS.at(eighths)}`;
}
