/** The rooms, skies and land that props stand in. */
import type { Dice } from "./dice";
import { AMBER, CREAM, NAVY, RUST, type Shades, STEEL, TEAL, VOID } from "./palette";
import { type Art, at, box, dashes, dot, fade, fill, glow, line, mirrored, SHEET, times } from "./pen";

export type Scene = (d: Dice) => Art;

export const floor = (shades: Shades, y = 130) => [
  fade(`M0 ${y}h400V200H0z`, shades[2], shades[0]),
  times(13, (i) => line(`M${20 + i * 30} ${y}L${i * 80 - 280} 200`, shades[0], 0.6, 0.6)),
  line(`M0 ${y}h400M0 ${y + 9}h400M0 ${y + 23}h400M0 ${y + 45}h400`, shades[0], 0.6, 0.6),
];

/** A plated room, whose back wall meets the floor at y = 130. The art stands in it, behind a dark bulkhead. */
export const room = (d: Dice, shades: Shades, ...art: Art[]) => [
  fade(SHEET, shades[1], shades[2], shades[2], shades[1]),
  times(16, (i) =>
    box(
      41 + (i % 8) * 40,
      24 + Math.floor(i / 8) * 38,
      38,
      36,
      d.pick(["#fff1", "#0002", "#0001", "#ffffff08"]),
    ),
  ),
  dashes("M44 27h316M44 65h316", shades[3], 1, "0 8", "round"),
  times(7, () =>
    fade(
      `M${d.between(45, 350)} 22h${d.between(2, 7)}l-2 ${d.between(20, 60)}z`,
      `${RUST[3]}88`,
      `${RUST[3]}00`,
    ),
  ),
  box(0, 102, 400, 28, shades[1], 0),
  line("M0 102h400", shades[3], 1.5),
  floor(shades),
  fill("M0 0h400l-40 22H40z", shades[0]),
  mirrored([
    fade("M0 0l40 22v108L0 156z", shades[0], shades[1]),
    line("M40 130V34l14-12h146M0 114l40-12", shades[3], 1.5, 0.6),
    line("M22 141V24L38 10h162", shades[1], 5),
  ]),
  art,
  mirrored(fill("M0 0h44L9 30v132l26 38H0z", VOID)),
  line(`M0 6q50 ${d.between(14, 40)} 110-8M400 8q-40 ${d.between(14, 44)} -90-10`, VOID, 2),
];

export const stars = (d: Dice, count: number, x = 0, y = 0, width = 400, height = 200) =>
  times(count, () =>
    dot(
      x + d.between(0, width),
      y + d.between(0, height),
      d.between(0.2, 0.75),
      d.pick([CREAM, CREAM, TEAL, AMBER]),
    ),
  );

export const planet = (x: number, y: number, r: number, colour: string, ringed = false) =>
  at(
    x,
    y,
    [
      glow(0, 0, 38, colour),
      ringed && line("M-36 0a36 7 0 0172 0", "#a3977f", 2.2),
      dot(0, 0, 20, colour),
      fill("M-17-10q17 4 34 0l2 4q-19 5-38 0zM-20 1q20 6 40 0l-1 5q-19 6-38 0z", CREAM, 0.2),
      fill("M8-18.4A20.1 20.1 0 11-16 12 22 22 0 008-18.4z", NAVY[1], 0.7),
      fill("M0-20A20 20 0 11-19 6 24 24 0 000-20z", NAVY[1], 0.25),
      ringed && line("M-36 0a36 7 0 0072 0", "#cdbf9f", 2.2),
    ],
    r / 20,
    -18,
  );

export const porthole = (d: Dice, x: number, y: number, r: number) =>
  at(
    x,
    y,
    [
      glow(0, 0, 44, TEAL),
      dot(0, 0, 24, VOID),
      dot(0, 0, 23, STEEL[3]),
      dashes("M-20.5 0a20.5 20.5 0 100-.1", STEEL[0], 1.6, "0 10.7", "round"),
      dot(0, 0, 18, NAVY[0]),
      stars(d, 12, -12, -12, 24, 24),
      planet(d.between(-6, 6), 4, 5, d.pick([AMBER, TEAL]), true),
      line("M-13-5q2-7 9-9", CREAM, 1.5, 0.35),
    ],
    r / 24,
  );

export const sky = (...colours: string[]) => fade("M0 0h400v150H0z", ...colours);

/** Land as far as the foot of the sheet, with a skyline of peaks or of swells. */
export function ridge(
  d: Dice,
  y: number,
  height: number,
  step: number,
  top: string,
  bottom = top,
  rolling = false,
) {
  const skyline = times(Math.ceil(400 / step) + 2, (i) => {
    const [x, rise] = [i * step, d.between(0.3, 1) * height];
    return rolling
      ? `S${x - step / 2} ${y - (i % 2) * rise} ${x} ${y - (i % 2) * rise}`
      : `L${x + d.between(-step, step) / 3} ${y - rise * (i % 2 ? 1 : 0.3)}`;
  });
  return fade(`M-40 200V${y}${skyline.join("")}V200z`, top, bottom);
}

/** A tubby freighter, about 110 long, that points right. */
export const freighter = (shades: Shades, windows: string) => [
  fill("M-38-12l-12-18h12l24 16zM-38 12l-10 14h12l20-12z", RUST[3]),
  fill("M-44-8l-11-3v22l11-3z", shades[1]),
  box(-8, -22, 26, 12, shades[2], 4),
  line("M4-22l3-8m-4-3q1 5 7 3", shades[3]),
  fade("M-44-10q0-5 8-5h56q28 2 36 19-6 12-36 12h-56q-8 0-8-5z", shades[4], shades[3], shades[1]),
  line("M-43 6h96", RUST[3], 3),
  line("M-26-15v31M-2-15v31M22-15v31", shades[1], 0.6),
  box(-22, -12, 11, 8, RUST[4]),
  fill("M30-10q13 3 19 10H30z", windows),
  dashes("M-34-1h58", windows, 3.5, "0 9", "round"),
];

export const flying = (x: number, y: number, scale: number, turn: number) =>
  at(
    x,
    y,
    [
      glow(-70, 0, 55, AMBER, 22),
      fill("M-55-7q-20 0-48 7 28 7 48 7z", AMBER),
      fill("M-55-3l-24 3 24 3z", CREAM),
      freighter(STEEL, TEAL),
    ],
    scale,
    turn,
  );
