import type { Choose } from "../seeded";
import * as parts from "./parts";

export const INK = "#14100e";
export const WHITE = "#f7f2e2";

export type Mood = "ok" | "down" | "dead";
export type Temper = "friendly" | "neutral" | "hostile";
export type Eye = readonly [x: number, y: number, radius: number];

/** All that one face is drawn from. */
export interface Sitter {
  pick: Choose;
  mood: Mood;
  temper: Temper;
}

export const shape = (d: string, fill = "none") => <path d={d} fill={fill} />;
export const patch = (d: string, fill: string) => <path d={d} fill={fill} stroke="none" />;
export const line = (d: string, colour: string, width: number) => (
  <path d={d} fill="none" stroke={colour} stroke-width={width} />
);
export const disc = (x: number, y: number, r: number) => `M${x - r} ${y}a${r} ${r} 0 100-.01z`;

export function eye([x, y, r]: Eye, glance: number, mood: Mood, colour = WHITE) {
  if (mood === "dead") return shape(`M${x - 2} ${y - 2}l4 4m0-4l-4 4`);
  if (mood === "down") return shape(`M${x - r} ${y}q${r} 3 ${2 * r} 0`);
  return (
    <>
      <circle cx={x} cy={y} r={r} fill={colour} stroke-width="1" />
      <circle cx={x + glance} cy={y} r={r / 2.2} fill={INK} stroke="none" />
    </>
  );
}

/** A smile is for the conscious. */
export const mouthTemper = ({ mood, temper }: Sitter) => (mood === "ok" ? temper : "neutral");

export const brows = ({ pick, temper }: Sitter) => pick(parts.BROWS_BY_TEMPER[temper]);

export function mouth(sitter: Sitter) {
  const d = sitter.pick(parts.MOUTHS_BY_TEMPER[mouthTemper(sitter)]);
  return shape(d, d.includes("z") ? WHITE : "none");
}
