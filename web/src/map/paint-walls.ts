import type { MapView, WallView } from "../api";
import { AMBER, BIRO, DARK, linesOf, type Pen, RED, stroke, TEAL } from "./canvas";
import { between, distance, ends, middle } from "./geometry";
import { ground } from "./ground";
import type { Frame } from "./paint";

/** Past this many walls in the frame they are hairlines, which cost a fraction as much. */
const CROWD = 800;
/** The cost of one path grows faster than its length. */
const LINES_A_STROKE = 20;

/** Short strokes that point down from a ledge. */
function hachures(ledge: WallView): number[][] {
  const [a, b] = ends(ledge);
  const length = distance(a, b);
  const count = Math.ceil(length / 0.5);
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = between(a, b, (index + 0.5) / count);
    return [x, y, x - (0.4 * (b[1] - a[1])) / length, y + (0.4 * (b[0] - a[0])) / length];
  });
}

/** An open door's two leaves, slid back to its jambs. */
function leaves(door: WallView): number[][] {
  const [a, b] = ends(door);
  return [
    [...a, ...between(a, b, 0.14)],
    [...b, ...between(b, a, 0.14)],
  ];
}

export function paintWalls(
  pen: Pen,
  { box: [left, top, right, bottom], scale, density }: Frame,
  map: MapView,
): void {
  const framed = ({ line: [x1, y1, x2, y2] }: WallView) =>
    (x1 >= left || x2 >= left) &&
    (x1 <= right || x2 <= right) &&
    (y1 >= top || y2 >= top) &&
    (y1 <= bottom || y2 <= bottom);
  const walls = ground.value.walls.filter(framed);
  const crowded = walls.length > CROWD;
  const width = Math.max(map.picture ? 0.05 : 0.1, 1.4 / scale);
  const hairline = 0.99 / scale / density;
  // Even hairlines need something dark beneath them on a picture, which may be white.
  const cased = !crowded || map.picture;
  const draw = (lines: number[][], colour: string, thickness: number, dashes?: number[]) => {
    for (let start = 0; start < lines.length; start += LINES_A_STROKE) {
      const path = linesOf(lines.slice(start, start + LINES_A_STROKE));
      stroke(
        pen,
        path,
        colour,
        crowded && (colour !== DARK || !cased) ? hairline : thickness * width,
        dashes,
      );
    }
  };
  const of = (kind: WallView["kind"]) => walls.filter((wall) => wall.kind === kind);
  const lines = (some: WallView[]) => some.map(({ line }) => line);
  const solid = lines(of("wall"));

  pen.lineCap = crowded ? "butt" : "square";
  if (map.picture) draw(solid, DARK, 2.6);
  else if (!crowded) draw(solid, `${DARK}66`, 4);
  draw(solid, TEAL, 1);
  pen.lineCap = "butt";
  if (cased) draw(lines(of("window")), DARK, 3.8);
  draw(lines(of("window")), BIRO, 2.4);
  if (!crowded) draw(lines(of("window")), DARK, 1);
  const ledges = [...lines(of("ledge")), ...of("ledge").flatMap(hachures)];
  draw(ledges, DARK, 2.2);
  draw(ledges, "#e8dab0", 0.9);

  const opened = new Set<string | null>(map.open_doors);
  for (const [kind, colour] of [
    ["door", AMBER],
    ["airlock", RED],
  ] as const) {
    const open = of(kind).filter(({ id }) => opened.has(id));
    const shut = lines(of(kind).filter(({ id }) => !opened.has(id)));
    const slabs = [...shut, ...open.flatMap(leaves)];
    if (cased) draw(slabs, DARK, 4.2);
    draw(slabs, colour, 2.8);
    if (crowded) continue;
    if (map.picture) draw(lines(open), DARK, 1.5, [width, width]);
    draw(lines(open), `${colour}99`, 0.5, [width, width]);
    if (kind === "airlock") draw(shut, DARK, 1.5, [0.2, 0.2]);
  }

  const locked = new Set<string | null>(map.locked_doors);
  const crosses = walls
    .filter(({ id }) => locked.has(id))
    .flatMap((door) => {
      const [x, y] = middle(door);
      const arm = 3 * width;
      return [-arm, arm].map((slant) => [x - arm, y - slant, x + arm, y + slant]);
    });
  draw(crosses, DARK, 2.4);
  draw(crosses, "#fff", 1);
}
