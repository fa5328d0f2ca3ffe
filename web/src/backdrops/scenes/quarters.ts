/** Where a ship's crew live. */
import {
  AMBER,
  CREAM,
  FROST,
  LIME,
  MINT,
  NAVY,
  PAINTS,
  PINK,
  PLUM,
  RED,
  RUST,
  STEEL,
  TEAL,
  VOID,
} from "../palette";
import {
  at,
  beam,
  box,
  dashes,
  dot,
  fade,
  fill,
  glow,
  line,
  mirrored,
  moving,
  SHEET,
  stencil,
  times,
} from "../pen";
import {
  barrel,
  bulb,
  crate,
  door,
  flame,
  garland,
  lamp,
  lights,
  mug,
  notes,
  oddity,
  pipe,
  potPlant,
  screen,
  shadow,
  shelf,
  steam,
  stool,
  table,
} from "../props";
import { floor, planet, porthole, room, type Scene, stars } from "../sets";

export const bridge: Scene = (d) => [
  fade(SHEET, NAVY[0], NAVY[2], NAVY[2]),
  glow(130, 80, 150, TEAL, 60),
  stars(d, 90, 0, 0, 400, 120),
  planet(d.between(170, 240), 66, 30, d.pick([AMBER, "#e0784a", TEAL]), true),
  floor(STEEL),
  mirrored([
    fill("M0 0h201v18H70L30 70l22 40h149v24H60L0 160z", STEEL[1]),
    line("M201 18H70L30 70l22 40h149", STEEL[3], 2.5),
    line("M136 18l-16 52 10 40", STEEL[1], 6),
    line("M139 19l-16 51 10 39", STEEL[3]),
    fade("M50 108h151v20H30z", STEEL[3], STEEL[2]),
    fill("M30 128h171v16H38z", STEEL[0]),
  ]),
  lights(d, 60, 114, 56, 2),
  lights(d, 150, 7, 20),
  screen(d, 78, 98, 34),
  screen(d, 322, 98, 34, AMBER),
  screen(d, 200, 112, 28),
  line("M262 18v16m0-16l7 21", CREAM, 0.4),
  [
    at(262, 37, [box(-3, -3, 7, 7, PINK, 2), dot(0.5, 0.5, 1, VOID)], 1, 20),
    at(270, 42, [box(-3, -3, 7, 7, CREAM, 2), dashes("M-1-1l4 4", VOID, 1.4, "0 4", "round")], 1, -15),
  ],
  oddity(d, 236, 109),
  glow(200, 152, 130, TEAL, 20),
  [128, 272].map((x) =>
    at(x, 176, [
      line("M-9-75h18M-19-42l3-20h32l3 20", AMBER, 1.5, 0.7),
      fill("M-10-75h20v11l6 2 4 30h7v12H4v16l14 4h-36l14-4v-16h-23v-12h7l4-30 6-2z", VOID),
      box(-11, -57, 22, 28, RUST[1], 4),
    ]),
  ),
];

export const galley: Scene = (d) =>
  room(
    d,
    d.pick([RUST, STEEL]),
    times(3, (i) => dashes(`M${100 + (i % 2) * 7} ${79 + i * 7}h130`, "#fbefd033", 7, "7 7")),
    [
      box(52, 56, 42, 82, MINT[3], 7),
      fill("M84 57h4l6 6v69l-6 6h-4z", VOID, 0.25),
      line("M52 84h42M58 70v8M58 90v14", MINT[0], 1.5),
      notes(d, 68, 92, 2),
      oddity(d, 74, 56),
    ],
    [
      box(98, 104, 136, 34, STEEL[2]),
      box(96, 101, 140, 4, STEEL[4]),
      line("M156 110h34v24h-34zM194 110h34v24h-34zM184 118v6M200 118v6", STEEL[0]),
    ],
    [
      box(106, 114, 42, 20, VOID, 3),
      box(110, 118, 34, 12, "#e0782c", 2),
      glow(127, 126, 46, AMBER),
      dashes("M110 109h38", CREAM, 2.5, "0 8", "round"),
    ],
    [
      fade("M116 22h22v18l16 14v5h-54v-5l16-14z", STEEL[2], STEEL[4]),
      beam("M102 59h50l10 44H92z", AMBER),
      flame(127, 102, 0.3),
    ],
    line(d.pick(["M132 84q2-12 10-10t6-8", ""]), PINK, 3),
    [box(113, 82, 28, 16, "#c9772c", 3), line("M110 83h34", CREAM, 2), steam(122, 79, 1.1)],
    shelf(d, 162, 48, 8),
    line("M162 58h70", VOID, 1.5),
    times(4, (i) => [
      line(`M${171 + i * 17} 58v14`, VOID, 2),
      dot(171 + i * 17, 76, d.between(4, 8), d.pick([RUST[4], STEEL[4], VOID])),
    ]),
    times(6, (i) => box(200 + d.between(-2, 2), 98 - i * 2.5, 18, 1.8, CREAM)),
    porthole(d, 322, 62, 23),
    lamp(274, 48),
    table(284, 156, 84, RUST),
    [
      mug(266, 128),
      mug(308, 128, TEAL),
      fill("M278 128q-3-13 8-13 8 0 9 6l6-4-5 11z", RED),
      stool(232, 160),
      stool(338, 160),
    ],
  );

export const bunks: Scene = (d) =>
  room(
    d,
    d.pick([NAVY, PLUM]),
    porthole(d, 200, 64, 24),
    [48, 244].map((x) => [
      box(x, 32, 108, 110, STEEL[2], 4),
      [38, 88].map((y) =>
        at(x + 5, y, [
          box(0, 0, 98, 44, RUST[1], 8),
          notes(d, 34, 9, d.pick([1, 2, 3])),
          bulb(12, 12, AMBER, 2.6),
          glow(24, 24, 44, AMBER, 26),
          box(2, 35, 94, 8, "#c4b184", 3),
          box(5, 28, 22, 8, CREAM, 4),
          fill(
            d.pick(["M24 34q14-12 30-4 20-6 41 2v15q-36 4-71 0z", "M30 33h65v13l-40 1-12 7-13-9z"]),
            d.pick(PAINTS),
          ),
          dashes("M32 41h62", "#fbefd055", 3, "4 4"),
          fill("M76 0h22v42h-8q2-22-14-42z", STEEL[3]),
        ]),
      ),
      line(`M${x + 68} 80v64m13-64v64m0-10h-13m0-13h13m0-13h-13m0-13h13`, STEEL[4], 1.5),
    ]),
    garland(
      8,
      20,
      15,
      (x, y) => Math.abs(x - 200) < 60 && at(x, y, fill("M-2 0h5v9l-6 5-3-3 4-4z", d.pick(PAINTS))),
    ),
    [
      glow(200, 154, 90, AMBER, 18),
      dot(200, 156, 46, "#a8432f88", 7),
      crate(200, 138, 30, RUST[3]),
      oddity(d, 200, 112),
    ],
    fill("M160 146v-12h6v8l6 4zM228 148l11-4 2 5-7 2-1 4z", VOID),
  );

export const sickbay: Scene = (d) =>
  room(
    d,
    MINT,
    [
      box(54, 42, 62, 58, MINT[0], 3),
      glow(85, 70, 46, TEAL),
      shelf(d, 57, 66, 6, [TEAL, AMBER, PINK]),
      shelf(d, 57, 92, 6, [CREAM, RED, LIME]),
    ],
    [dot(142, 52, 13, CREAM), line("M142 46v12m-6-6h12", "#2a857c", 4.5)],
    [
      box(312, 46, 36, 88, "#b4e86a55", 8),
      glow(330, 90, 56, LIME),
      moving("bob", [
        dot(330, 80, 10, PINK, 8),
        line("M325 86q-4 9 0 16m5-15v20m5-21q4 8 0 14", PINK, 1.5),
        dot(330, 80, 4, CREAM),
        dot(329, 80, 1.8, VOID),
      ]),
      box(308, 40, 44, 10, MINT[0], 3),
      box(308, 122, 44, 18, MINT[0], 3),
      lights(d, 316, 129, 6),
    ],
    screen(d, 274, 68, 40),
    line("M250 0l-14 26-30 8", VOID, 3),
    [
      beam("M180 44h44l50 100H130z", FROST),
      glow(202, 152, 100, FROST, 16),
      glow(202, 44, 50, FROST),
      fill("M176 44q26-22 52 0z", VOID),
      dashes("M186 45h34", CREAM, 6, "0 11", "round"),
    ],
    [
      shadow(204, 154, 62),
      line("M172 128l62 24m0-24l-62 24", MINT[0], 3),
      box(146, 122, 116, 7, MINT[1], 3),
      box(148, 116, 112, 7, MINT[4], 3),
      box(150, 109, 24, 8, CREAM, 4),
    ],
    fill(d.pick(["M172 116q20-16 40-6l32 1 5-10 7 2 2 30h-86z", "M190 114h68v19h-68z"]), "#3c9c98"),
    [
      line("M128 152V76h-9m1 76h16", VOID, 1.5),
      box(114, 78, 9, 15, AMBER, 3),
      line("M118 93q0 30 32 22", AMBER, 0.6),
    ],
    [table(72, 156, 40, STEEL), oddity(d, 72, 128)],
  );

/** A room that could be anywhere aboard. */
export const cabin: Scene = (d) =>
  room(
    d,
    d.pick([STEEL, NAVY]),
    pipe("M0 30h100q8 0 8-8V0M400 112h-50q-8 0-8-8V0", RUST, 5),
    porthole(d, 200, 66, 40),
    beam("M168 90h64l50 80H118z", TEAL),
    door(80, 131, STEEL, AMBER),
    stencil(80, 51, `${d.pick([..."BCD"])}-${d.pick([2, 4, 7])}`, 10, "#ffb54799"),
    notes(d, 122, 70, 2),
    screen(d, 312, 76, 26),
    lamp(276, 50),
    [
      shadow(200, 144, 56),
      box(156, 108, 88, 28, "#7c3326", 7),
      box(150, 126, 100, 16, "#a8432f", 5),
      line("M200 110v30M164 114l8 7m0-7l-8 7", RUST[1]),
      oddity(d, 224, 126),
    ],
    [
      table(282, 156, 44, RUST),
      mug(276, 128),
      potPlant(d, 128, 142),
      barrel(344, 150, d.pick(PAINTS)),
      crate(44, 166, 34, RUST[2]),
    ],
  );
