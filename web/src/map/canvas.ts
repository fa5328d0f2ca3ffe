import type { Rings } from "./geometry";

export type Pen = CanvasRenderingContext2D;

const theme = getComputedStyle(document.documentElement);
export const [AMBER, TEAL, RED, BIRO, STENCIL] = ["amber", "teal", "red", "biro", "stencil"].map((name) =>
  theme.getPropertyValue(`--${name}`),
) as [string, string, string, string, string];
export const DARK = "#05090a";

export function pathOf(rings: Rings): Path2D {
  const path = new Path2D();
  for (const ring of rings) {
    // Ending where it began is far quicker than closePath, when there are thousands of rings.
    if (ring.length) path.moveTo(...(ring.at(-1) as [number, number]));
    for (const point of ring) path.lineTo(...point);
  }
  return path;
}

export function fill(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path, "evenodd");
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(path);
}

export function linesOf(lines: number[][]): Path2D {
  const path = new Path2D();
  for (const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] of lines) {
    path.moveTo(x1, y1);
    path.lineTo(x2, y2);
  }
  return path;
}

/** Paints with settings, such as a clip, that are then put back. */
export function apart(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}
