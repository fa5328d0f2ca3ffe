/** Furniture and fittings. Whatever stands is placed by the middle of its base. */
import type { Dice } from "./dice";
import { AMBER, BRIGHTS, CREAM, PAINTS, RED, RUST, type Shades, STEEL, TEAL, VOID } from "./palette";
import { type Art, at, beam, box, dashes, dot, fill, glow, line, moving, stencil, times } from "./pen";

export const shadow = (x: number, y: number, r: number) => dot(x, y, r, "#0005", r / 8);

export const lamp = (x: number, y: number, colour = AMBER, floor = 152) => [
  beam(`M${x - 9} ${y}h18L${x + 58} ${floor}H${x - 58}z`, colour),
  glow(x, floor, 80, colour, 16),
  glow(x, y, 42, colour),
  dot(x, y, 4, CREAM),
  line(`M${x} 0V${y - 6}`, VOID),
  fill(`M${x - 12} ${y}q2-9 12-9t12 9z`, VOID),
];

export const bulb = (x: number, y: number, colour: string, r = 2) => [
  glow(x, y, r * 9, colour),
  dot(x, y, r, colour),
  dot(x, y, r / 2, CREAM),
];

export const pipe = (d: string, shades: Shades, width = 6) => [
  line(d, shades[0], width + 1.5),
  line(d, shades[3], width),
  at(-width / 6, -width / 5, line(d, shades[4], width / 5, 0.7)),
  dashes(d, shades[1], width + 3, "0 18 3 20"),
];

export const hazard = (x: number, y: number, stripes: number) => [
  box(x, y, stripes * 10, 5, VOID, 0),
  times(stripes, (i) => fill(`M${x + i * 10} ${y + 5}l4-5h5l-4 5z`, AMBER, 0.8)),
];

export const crate = (x: number, y: number, size: number, colour: string, turn = 0) =>
  at(
    x,
    y,
    [
      box(-15, -26, 30, 26, colour),
      fill("M-12-23h24v20h-24z", VOID, 0.35),
      line("M-12-22l24 18M12-22l-24 18", colour, 2.5),
      line("M-14-25.5h28", CREAM, 0.8, 0.5),
      fill("M9-26h6V0h-30v-1H9z", VOID, 0.25),
      box(-10, -16, 6, 4, "#e8dab0", 0),
    ],
    size / 30,
    turn,
  );

export const barrel = (x: number, y: number, colour: string, scale = 1) =>
  at(
    x,
    y,
    [
      shadow(0, 0, 14),
      box(-10, -28, 20, 28, colour, 2),
      fill("M3-28h7V0H3z", VOID, 0.3),
      line("M-10-20h20M-10-8h20", VOID, 1.5, 0.5),
      fill("M-2-18l4 4-4 4-4-4z", CREAM, 0.8),
    ],
    scale,
  );

export const gauge = (d: Dice, x: number, y: number, r: number) =>
  at(
    x,
    y,
    [
      dot(0, 0, 10, VOID),
      dot(0, 0, 8, "#e8dab0"),
      line("M2-6q4 2 4 7", RED, 2),
      at(0, 0, line("M0 1v-7", VOID, 1.2), 1, d.between(-40, 90)),
    ],
    r / 10,
  );

export const lights = (d: Dice, x: number, y: number, columns: number, rows = 1) =>
  times(columns * rows, (i) =>
    box(
      x + (i % columns) * 5,
      y + Math.floor(i / columns) * 5,
      3,
      2,
      d.pick([...BRIGHTS, TEAL, "#fff2", "#fff2", "#fff2"]),
      0.5,
    ),
  );

export const screen = (d: Dice, x: number, y: number, width: number, colour = TEAL) =>
  at(
    x,
    y,
    [
      glow(0, 0, 40, colour),
      box(-17, -13, 34, 26, VOID, 3),
      box(-15, -11, 30, 22, `${colour}48`, 2),
      line(
        d.pick([
          "M-13 1h7l3-8 4 14 3-6h9",
          "M-11-6h14M-11-2h20M-11 2h9M-11 6h16",
          "M-8 0a8 8 0 100-.1M-4 0a4 4 0 100-.1M0 0l6-5",
          "M-10 7V0M-5 7V-5M0 7V2M5 7V-7M10 7V4",
        ]),
        colour,
        1.2,
      ),
    ],
    width / 34,
  );

export const steam = (x: number, y: number, scale = 1) =>
  at(x, y, moving("bob", line("M-2 0q-4-5 0-9t0-9M3-2q-3-4 0-7t0-6", CREAM, 1.4, 0.3)), scale);

export const mug = (x: number, y: number, colour = CREAM) =>
  at(x, y, [box(-3, -7, 6, 7, colour), line("M3-5.5q4 1.5 0 4", colour), steam(0, -9, 0.6)]);

export const shelf = (d: Dice, x: number, y: number, count: number, colours = PAINTS) => [
  times(count, (i) =>
    at(x + 5 + i * 9, y, [
      fill(
        d.pick(["M-3 0v-9l2-3v-5h2v5l2 3v9z", "M-3.5 0v-8h1v-2h5v2h1v8z", "M-2 0q-5-6 1-9v-5h2v5q6 3 1 9z"]),
        d.pick(colours),
      ),
      box(-2, -6, 4, 3, "#fbefd0aa", 0),
    ]),
  ),
  box(x - 2, y, count * 9 + 5, 2.5, VOID),
];

export const table = (x: number, y: number, width: number, shades: Shades) =>
  at(x, y, [
    shadow(0, 0, width * 0.6),
    fill("M-3-24h6v20l10 4h-26l10-4z", shades[0]),
    box(-width / 2, -27, width, 5, shades[2], 2),
    box(-width / 2, -28, width, 2.5, shades[4]),
  ]);

export const stool = (x: number, y: number, colour = "#a8432f") =>
  at(x, y, [shadow(0, 0, 11), line("M0-18V0M-6 0H6M-4-7h8", VOID, 2), box(-9, -22, 18, 5, colour, 2.5)]);

export const door = (x: number, y: number, shades: Shades, colour: string, scale = 1) =>
  at(
    x,
    y,
    [
      box(-24, -74, 48, 74, shades[0], 10),
      box(-20, -70, 40, 68, shades[3], 8),
      line("M-20-24h14l5 5h21M-12-10h24", shades[1]),
      dot(0, -50, 9, shades[0]),
      glow(0, -50, 28, colour),
      dot(0, -50, 6.5, colour),
      box(12, -38, 3, 10, shades[0]),
    ],
    scale,
  );

export const notes = (d: Dice, x: number, y: number, count: number) =>
  times(count, (i) =>
    at(
      x + i * 11,
      y + d.between(-4, 4),
      [box(-4, 0, 9, 11, d.pick(["#d9c98f", "#c9c2aa", "#d9a066"]), 0), line("M-2 4h5M-2 7h3", VOID, 0.5)],
      1,
      d.between(-12, 12),
    ),
  );

/** Something that watches from the dark. */
export const eyes = (x: number, y: number, colour = AMBER) =>
  moving("pulse", [
    glow(x, y, 14, colour),
    [-4, 4].map((dx) => [dot(x + dx, y, 2.4, colour, 1.7), dot(x + dx, y, 0.6, VOID, 1.5)]),
  ]);

export const cat = (x: number, y: number) =>
  at(x, y, [
    fill("M-7 0q-1-9 3-13v-9l3 3h4l3-3v9q3 5 1 13z", VOID),
    line("M-6-1q-9 0-6-9", VOID, 2),
    [-1.5, 1, 3.5].map((dx) => dot(dx, -15.5, 0.8, TEAL)),
  ]);

export const duck = (x: number, y: number) =>
  at(x, y, [
    fill("M-5-6q3 2 5 1a3 3 0 114 0q2 5-3 5-6 0-6-6z", "#ffd84a"),
    fill("M4-8.5l4 1-4 1.5z", RED),
    dot(2.7, -8, 0.5, VOID),
  ]);

export const leaves = (d: Dice, x: number, y: number, scale: number, colour: string, turn = 0) =>
  at(
    x,
    y,
    times(7, (i) =>
      at(0, 0, fill("M0 0C-9-14-5-28 3-38 7-26 7-12 0 0z", colour), d.between(0.7, 1.1), i * 24 - 72),
    ),
    scale,
    turn,
  );

export const potPlant = (d: Dice, x: number, y: number) => [
  leaves(d, x, y - 10, 0.6, "#3f8f5a"),
  at(x, y, fill("M-7-12H7L5 0H-5z", RUST[3])),
];

/** One small thing that has no business being there. */
export const oddity = (d: Dice, x: number, y: number): Art => d.pick([cat, duck, mug])(x, y);

export const sign = (x: number, y: number, text: string, colour = AMBER) => [
  box(x - text.length * 3 - 4, y - 9, text.length * 6 + 8, 12, STEEL[0]),
  stencil(x, y, text, 8, colour),
];

/** Calls `draw` at points along a cord that sags across the sheet. */
export const garland = (y: number, sag: number, count: number, draw: (x: number, y: number) => Art) => [
  line(`M0 ${y}q200 ${sag * 2} 400 0`, VOID, 0.7),
  times(count, (i) => {
    const along = (i + 0.5) / count;
    return draw(400 * along, y + 4 * sag * along * (1 - along));
  }),
];

export const flame = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    [RED, AMBER, CREAM].map((colour, i) =>
      at(0, 0, fill("M-8 0q-9-10-2-20 1 5 4 6-3-12 7-22-1 10 5 16 3-2 3-6 8 16-1 26z", colour), 1 - i * 0.32),
    ),
    scale,
  );
