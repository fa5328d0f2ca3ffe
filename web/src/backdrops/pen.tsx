/** The strokes that backdrops are made of, on a sheet 400 wide and 200 high. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export type Art = ComponentChildren;

export const SHEET = "M0 0h400v200H0z";

export const fill = (d: string, colour: string, opacity?: number) => (
  <path d={d} fill={colour} opacity={opacity} />
);

export const line = (d: string, colour: string, width = 1, opacity?: number) => (
  <path d={d} fill="none" stroke={colour} stroke-width={width} opacity={opacity} />
);

export const dashes = (
  d: string,
  colour: string,
  width: number,
  pattern: string,
  cap: "butt" | "round" = "butt",
) => (
  <path
    d={d}
    fill="none"
    stroke={colour}
    stroke-width={width}
    stroke-dasharray={pattern}
    stroke-linecap={cap}
  />
);

export const box = (x: number, y: number, width: number, height: number, colour: string, rounding = 1) => (
  <rect x={x} y={y} width={width} height={height} rx={rounding} fill={colour} />
);

export const dot = (x: number, y: number, r: number, colour: string, ry = r) => (
  <ellipse cx={x} cy={y} rx={r} ry={ry} fill={colour} />
);

export const stencil = (x: number, y: number, text: string, size: number, colour: string) => (
  <text x={x} y={y} font-size={size} fill={colour}>
    {text}
  </text>
);

export const at = (x: number, y: number, art: Art, scale = 1, turn = 0) => (
  <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{art}</g>
);

/** Draws the left half of something, and its reflection on the right. */
export const mirrored = (art: Art) => [art, <g transform="matrix(-1 0 0 1 400 0)">{art}</g>];

export const times = (count: number, draw: (index: number) => Art) =>
  Array.from({ length: count }, (_, index) => draw(index));

export const moving = (how: "bob" | "pulse", art: Art) => <g class={`backdrop-${how}`}>{art}</g>;

/** Changes the colour of all that is drawn so far. */
export const wash = (colour: string, blend: "multiply" | "color", opacity: number) => (
  <path d={SHEET} fill={colour} opacity={opacity} style={{ mixBlendMode: blend }} />
);

function Shaded({ d, colours, round }: { d: string; colours: string[]; round?: boolean }) {
  const id = `backdrop-${useId()}`;
  const stops = colours.map((colour, index) => (
    <stop offset={index / (colours.length - 1)} stop-color={colour} />
  ));
  return (
    <>
      {round ? (
        <radialGradient id={id}>{stops}</radialGradient>
      ) : (
        <linearGradient id={id} x2="0" y2="1">
          {stops}
        </linearGradient>
      )}
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

/** A shape that passes through these colours from top to bottom. */
export const fade = (d: string, ...colours: string[]) => <Shaded d={d} colours={colours} />;

/** An oval that passes through these colours from its middle to its rim. */
export const halo = (x: number, y: number, r: number, ry: number, ...colours: string[]) => (
  <Shaded round d={`M${x - r} ${y}a${r} ${ry} 0 00${2 * r} 0a${r} ${ry} 0 00${-2 * r} 0`} colours={colours} />
);

/** A pool of light. Its colour has six digits. */
export const glow = (x: number, y: number, r: number, colour: string, ry = r) =>
  halo(x, y, r, ry, `${colour}90`, `${colour}40`, `${colour}14`, `${colour}00`);

/** A shaft of light that dies away downwards. Its colour has six digits. */
export const beam = (d: string, colour: string) => fade(d, `${colour}70`, `${colour}24`, `${colour}00`);
