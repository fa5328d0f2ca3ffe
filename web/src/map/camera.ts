import { signal } from "@preact/signals";
import { ownMap } from "./current";
import { type Box, boxAround, clamp, covers, type Point } from "./geometry";
import { ground } from "./ground";

// In pixels to a metre.
const NEAR = 25;
const CLOSEST = 200;
const CLOSEST_FIT = 60;

const EDGE_PX = 50;
const FOOT_PX = 100; // the bar may lie over it

/** The point at the middle of the window, and the pixels to a metre. */
export const camera = signal({ x: 0, y: 0, scale: 1 });
/** The window on the map, in pixels. It is zero while another panel is in front. */
export const size = signal<Point>([0, 0]);

const sides = (): Point => [ownMap.peek()?.width ?? 1, ownMap.peek()?.height ?? 1];
const fitting = (width: number, height: number) => Math.min(size.peek()[0] / width, size.peek()[1] / height);

export const onMap = ([x, y]: Point): Point => [clamp(x, 0, sides()[0]), clamp(y, 0, sides()[1])];

export function lookAt(at: Point, scale = camera.peek().scale): void {
  const [x, y] = onMap(at);
  camera.value = { x, y, scale };
}

/** What lies under a pixel of the window. */
export function under([left, top]: Point): Point {
  const { x, y, scale } = camera.peek();
  const [width, height] = size.peek();
  return [x + (left - width / 2) / scale, y + (top - height / 2) / scale];
}

/** The part of the map in the window, and so many pixels beyond. */
export function inView(beyond = 0): Box {
  const [width, height] = size.peek();
  return [...onMap(under([-beyond, -beyond])), ...onMap(under([width + beyond, height + beyond]))];
}

/** Brings what is under one pixel to another, and magnifies about it. */
export function carry(from: Point, to: Point, factor = 1): void {
  const [x, y] = under(from);
  const [width, height] = size.peek();
  const scale = clamp(camera.peek().scale * factor, Math.min(fitting(...sides()) / 2, CLOSEST_FIT), CLOSEST);
  lookAt([x - (to[0] - width / 2) / scale, y - (to[1] - height / 2) / scale], scale);
}

export function zoom(factor: number): void {
  const centre: Point = [size.peek()[0] / 2, size.peek()[1] / 2];
  carry(centre, centre, factor);
}

/** Fits everything that this seat knows into the window. */
export function showAll(evenUnknown = false): void {
  const known = evenUnknown ? [] : ground.peek().explored.flat();
  const [left, top, right, bottom] = boxAround(known.length ? known : [[0, 0], sides()], 1);
  lookAt(
    [(left + right) / 2, (top + bottom) / 2],
    Math.min(fitting(right - left, bottom - top), CLOSEST_FIT),
  );
}

/** Starts near enough to see faces, unless the whole map is as good. */
export function closeIn(at: Point): void {
  const whole = fitting(...sides());
  if (whole < NEAR) lookAt(at, NEAR);
  else lookAt([sides()[0] / 2, sides()[1] / 2], Math.min(whole, CLOSEST));
}

export function keepInView(at: Point): void {
  const [width, height] = size.peek();
  const clear: Box = [...under([EDGE_PX, EDGE_PX]), ...under([width - EDGE_PX, height - FOOT_PX])];
  if (!covers(clear, [...at, ...at])) lookAt(at);
}
