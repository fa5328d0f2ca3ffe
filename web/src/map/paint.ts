import type { FloorView, LabelView, MapView } from "../api";
import {
  AMBER,
  apart,
  BIRO,
  DARK,
  fill,
  linesOf,
  type Pen,
  pathOf,
  RED,
  STENCIL,
  stroke,
  TEAL,
} from "./canvas";
import { type Box, clamp, outline, type Rings } from "./geometry";
import { ground } from "./ground";
import { paintWalls } from "./paint-walls";
import { paintPicture } from "./tiles";

/** The part of the map that is on the canvas, its CSS pixels to a metre, and the canvas's to one of those. */
export interface Frame {
  box: Box;
  scale: number;
  density: number;
}

/** Parallel rules: each is how far across it goes for every metre down, or null for level. */
type Ruling = [colour: string, gap: number, width: number, ...slants: (number | null)[]];

const PLATES: Ruling = ["#55dcc81c", 1, 0, 0, null];
/** From the bottom layer up. */
const FLOORS: Record<FloorView["kind"], [string, Ruling?]> = {
  flame: [AMBER],
  rock: ["#2b2f2b"],
  fin: ["#1b272b", ["#64797d55", 0.9, 0, null]],
  pod: ["#223034", ["#64797d66", 1.6, 0, null]],
  nozzle: ["#35464b", ["#05090a", 0.35, 0, null]],
  hull: ["#26353a", ["#05090a77", 0.5, 0.1, 1]],
  path: ["#4a4532"],
  room: ["#153a37", PLATES],
  corridor: ["#214743", ["#05090a88", 0.4, 0, 0, null]],
  airlock: ["#2a2412", ["#ffb54755", 0.8, 0.28, 1]],
  fitting: ["#47605f", ["#05090a66", 0.25, 0, -1]],
};
const OUTDOORS: typeof FLOORS = { ...FLOORS, hull: ["#26251b"] };
const INDOORS = ["room", "corridor", "airlock"];
const SLOW: Record<string, Ruling> = {
  climb: ["#d98a1fbb", 0.7, 0, 1, -1],
  swim: ["#6f97f0cc", 0.5, 0.06, null],
};
const FINEST_RULING_PX = 7;

function rule(
  pen: Pen,
  { box, scale, density }: Frame,
  within: Path2D,
  [colour, gap, width, ...slants]: Ruling,
): void {
  const [left, top, right, bottom] = box;
  const step = gap * Math.ceil(FINEST_RULING_PX / (gap * scale));
  const lines: number[][] = [];
  for (const slant of slants) {
    const shifts = slant === null ? [] : [slant * top, slant * bottom];
    const [first, last] =
      slant === null ? [top, bottom] : [left - Math.max(...shifts), right - Math.min(...shifts)];
    for (let at = Math.floor(first / step) * step; at < last; at += step) {
      lines.push(
        slant === null ? [left, at, right, at] : [at + slant * top, top, at + slant * bottom, bottom],
      );
    }
  }
  apart(pen, () => {
    pen.clip(within, "evenodd");
    for (const line of lines)
      stroke(pen, linesOf([line]), colour, width || Math.min(0.5, 0.99 / density) / scale);
  });
}

function paintDeck(pen: Pen, frame: Frame, map: MapView): void {
  for (const [kind, [colour, ruling]] of Object.entries(map.style === "site" ? OUTDOORS : FLOORS)) {
    const rings = ground.value.floor.flatMap((floor) => (floor.kind === kind ? floor.rings : []));
    if (!rings.length) continue;
    const path = pathOf(rings);
    // Fog cuts the shapes short, and an outline would make the cut look like an edge.
    const edge = (ink: string, width: number) => map.sight || stroke(pen, path, ink, width);
    if (kind === "flame") for (const width of [2, 1.2, 0.5]) edge("#ff86721f", width);
    fill(pen, path, colour);
    if (ruling) rule(pen, frame, path, ruling);
    if (ruling && !INDOORS.includes(kind)) edge("#7d969a", 1 / frame.scale);
  }
}

/** A stencilled name, between corner marks painted on the deck. */
function paintLabel(pen: Pen, scale: number, { name, at: [x, y], room: [width, height] }: LabelView): void {
  const [across, down] = [width / 2 - 0.5, height / 2 - 0.5];
  const marks = [-1, 1].flatMap((side) =>
    [-1, 1].flatMap((end) => {
      const [left, top] = [x + side * across, y + end * down];
      return [
        [left, top, left - side * 0.5, top],
        [left, top, left, top - end * 0.5],
      ];
    }),
  );
  stroke(pen, linesOf(marks), "#ffb54740", 0.07);
  const sized = (rows: string[]) =>
    Math.min((width * 1.2) / Math.max(...rows.map((row) => row.length)), height / 1.5 / rows.length);
  const wanted = clamp(11 / scale, 0.7, 1.3);
  const rows =
    sized([name]) < 1.5 * wanted && sized(name.split(" ")) > sized([name]) ? name.split(" ") : [name];
  const pixels = Math.min(wanted, sized(rows)) * scale;
  if (pixels < 6) return;
  apart(pen, () => {
    pen.translate(x, y);
    pen.scale(1 / scale, 1 / scale);
    Object.assign(pen, {
      font: `${pixels}px ${STENCIL}`,
      fillStyle: `${AMBER}c0`,
      textAlign: "center",
      textBaseline: "middle",
    });
    rows.forEach((row, index) => {
      pen.fillText(row.toUpperCase(), 0, (index + 0.5 - rows.length / 2) * pixels * 1.1, width * scale * 0.9);
    });
  });
}

/** Paints all that lies still. It is the same for any pan within the frame. */
export function paint(canvas: HTMLCanvasElement, frame: Frame, map: MapView): void {
  const { box, scale, density } = frame;
  const [left, top, right, bottom] = box;
  const detail = scale * density;
  const [width, height] = [Math.ceil((right - left) * detail), Math.ceil((bottom - top) * detail)];
  Object.assign(canvas, { width, height });
  canvas.style.cssText = `left:${left * scale}px;top:${top * scale}px;width:${width / density}px;height:${height / density}px`;
  const pen = canvas.getContext("2d") as Pen;
  pen.setTransform(detail, 0, 0, detail, -left * detail, -top * detail);
  const { explored, floor, terrain, labels } = ground.value;
  const known = pathOf(explored);
  const shade = (rings: Rings, tint: string, ruling: Ruling) => {
    if (!rings.length) return;
    const path = pathOf(rings);
    fill(pen, path, tint);
    rule(pen, frame, path, ruling);
  };

  if (map.picture) {
    apart(pen, () => {
      if (map.sight) pen.clip(known, "evenodd");
      paintPicture(pen, map, box, detail);
    });
  } else if (map.style) paintDeck(pen, frame, map);
  else shade(explored, FLOORS.room[0], PLATES);
  for (const { kind, rings } of terrain)
    shade(rings, kind === "swim" ? "#3a6fd044" : "#8a541044", SLOW[kind] as Ruling);

  apart(pen, () => {
    // Vacuum is shaded only indoors, since outside a hull it is obvious.
    const indoors = floor.flatMap(({ kind, rings }) => (INDOORS.includes(kind) ? rings : []));
    if (map.style) pen.clip(pathOf(indoors), "evenodd");
    shade(map.vacuum, "#6e221855", [`${RED}66`, 1.2, 0.12, -1]);
  });
  apart(pen, () => {
    if (!map.sight) return;
    pen.globalCompositeOperation = "source-atop";
    const whole = outline([
      [left, top],
      [right + 1, bottom + 1],
    ]);
    for (const seen of map.sight) pen.clip(pathOf([whole, ...seen]), "evenodd");
    fill(pen, pathOf([whole]), "#0b0e16a0");
  });
  shade(map.hidden, `${DARK}88`, [`${BIRO}66`, 0.8, 0, 1]);
  const dashes = [8 / scale, 6 / scale];
  stroke(pen, pathOf(map.watched), DARK, 4 / scale, dashes);
  stroke(pen, pathOf(map.watched), TEAL, 2 / scale, dashes);
  paintWalls(pen, frame, map);
  for (const label of labels) paintLabel(pen, scale, label);
}
