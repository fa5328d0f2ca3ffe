/** Space, and the worlds that a ship comes down on. */
import type { Dice } from "../dice";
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
import { at, beam, box, dashes, dot, fade, fill, glow, line, mirrored, moving, SHEET, times } from "../pen";
import { barrel, bulb, crate, duck, eyes, flame, garland, leaves, oddity, shadow, steam } from "../props";
import { flying, freighter, planet, ridge, type Scene, sky, stars } from "../sets";

const rock = (x: number, y: number, scale: number, turn: number) =>
  at(
    x,
    y,
    [
      fill("M-10-3l6-7 10 1 5 8-4 9-12 1z", STEEL[2]),
      fill("M-10-3l6-7 10 1-7 5z", STEEL[3]),
      dot(3, 2, 2.5, STEEL[1]),
    ],
    scale,
    turn,
  );

const spikes = (d: Dice, y: number, length: number, count: number, colour: string) =>
  times(count, (i) =>
    fill(
      `M${(i * 400) / count + d.between(-12, 4)} ${y}h${d.between(16, 30)}l-9 ${d.between(0.3, 1) * length}z`,
      colour,
    ),
  );

const crystals = (x: number, y: number, scale: number, colour: string) =>
  at(
    x,
    y,
    [
      glow(0, -12, 50, colour),
      [-32, 28, -4].map((turn, i) =>
        at(
          0,
          0,
          [fill("M-3 0l-2-22 5-8 5 8L3 0z", colour), fill("M0 0v-30l5 8L3 0z", NAVY[1], 0.4)],
          0.6 + i * 0.2,
          turn,
        ),
      ),
    ],
    scale,
  );

const toadstool = (x: number, y: number, scale: number, colour: string) =>
  at(
    x,
    y,
    [
      glow(0, -18, 40, colour),
      line("M0 0q3-10 0-20", "#c4b184", 4),
      fill("M-16-18q16-24 32 0-16 4-32 0z", colour),
      dashes("M-8-21q8-9 17 0", CREAM, 2.5, "0 6", "round"),
    ],
    scale,
  );

const deepSpace = (d: Dice, cloud: string) => [
  fade(SHEET, NAVY[0], NAVY[1], NAVY[0]),
  at(200, 90, [glow(-70, 0, 210, cloud, 70), glow(110, 6, 170, TEAL, 44)], 1, -18),
  stars(d, 170),
];

export const space: Scene = (d) => [
  deepSpace(d, d.pick([PINK, "#7a6bff"])),
  planet(d.between(290, 330), 84, 56, d.pick([AMBER, "#e0784a", "#3aa89c"]), true),
  planet(d.between(40, 120), 36, 8, FROST),
  times(7, () => rock(d.between(10, 390), d.between(130, 185), d.between(0.3, 1.4), d.between(0, 60))),
  moving("bob", [flying(150, 94, 0.9, -10), line("M118 112q-14 22-44 16", CREAM, 0.4), duck(70, 133)]),
];

export const derelict: Scene = (d) => [
  deepSpace(d, "#3a7a6a"),
  planet(d.between(230, 290), 70, 58, "#6fb5ac"),
  at(
    196,
    92,
    [
      fill(
        "M-170-14l-14-34h22l34 28h20v-12h24l4-22h16l4 22h36l10 12-12 12 14 8-16 12 10 18h-140l-22 16-8-20zM26-22h74q50 2 74 22-30 28-80 28H20l12-14-14-12 16-10z",
        STEEL[0],
      ),
      line("M-184-48h22l34 28h20v-12h24l4-22h16l4 22h36M26-22h74q50 2 74 22", STEEL[4], 1),
      fill("M-160 8h134l4 8h-136zM30 8h132l-14 8H28z", RUST[2]),
      line("M-20-16l52-2M-16 2l38 4M-20 22l44 2M-4-26q-8 26 0 52M12-24q-6 20 0 34", STEEL[1], 2.5),
      dashes("M-150-4h120M-100-22h66M44-10h96M44 0h110", STEEL[2], 3, "4 4"),
      line("M-18 20q2 26 16 30M26 26q-2 16-12 14", VOID),
      moving("pulse", bulb(d.pick([70, 94, -92]), -6, AMBER, 2.6)),
      bulb(-72, -56, RED, 1.2),
    ],
    0.98,
    d.between(-14, -6),
  ),
  moving(
    "bob",
    times(16, () =>
      at(
        d.between(150, 260),
        d.between(20, 170),
        fill("M0 0l8 2-2 5-7-2z", d.pick([STEEL[0], STEEL[3], RUST[3]])),
        d.between(0.3, 1.1),
        d.between(0, 360),
      ),
    ),
  ),
  [at(62, 150, beam("M0 0l30 130h-60z", CREAM), 1, -128), flying(52, 156, 0.26, -30)],
];

export const town: Scene = (d) => [
  sky(NAVY[1], PLUM[3], "#f09a50"),
  [
    stars(d, 30, 0, 0, 400, 50),
    planet(d.between(130, 270), 42, 17, CREAM, true),
    glow(200, 116, 130, AMBER, 60),
  ],
  ridge(d, 120, 26, 40, PLUM[3], PLUM[2]),
  [fade("M0 124h400v76H0z", RUST[2], RUST[0]), fade("M190 124h20l100 76H90z", RUST[4], RUST[1])],
  at(226, 124, [
    line("M-8 0l3-34M8 0L5-34M-7-8l13-16", PLUM[1], 1.5),
    fill("M-10-34v-14l10-7 10 7v14z", PLUM[1]),
  ]),
  [0.45, 0.72, 1.15].map((scale, row) =>
    [-1, 1].map((side) =>
      at(
        200 + side * (scale * 160 - 28),
        112 + scale * 36,
        [
          [
            glow(0, 4, 60, AMBER, 10),
            line("M20-60v-26m-6 5h12m-9 5h6", VOID),
            box(-24, -78, 8, 24, RUST[1]),
            steam(-20, -80, 1.2),
          ],
          fade(
            d.pick([
              "M-36 0v-44a36 30 0 0172 0V0z",
              "M-36 0v-60h14v-10h44v10h14V0z",
              "M-36 0v-50L0-76l36 26V0z",
            ]),
            row ? d.pick(PAINTS) : PLUM[3],
            PLUM[1],
          ),
          [
            dot(0, -54, 7, VOID),
            dot(0, -54, 5, d.pick([AMBER, TEAL])),
            box(-26, -28, 16, 28, VOID, 3),
            box(2, -28, 24, 16, AMBER),
            glow(14, -20, 34, AMBER),
            line("M14-28v16M2-20h24", RUST[1], 1.5),
          ],
          [fill("M-36-41h72l6 9h-84z", RUST[0]), line("M-39-33V2M39-33V2", RUST[0], 2)],
        ],
        scale,
      ),
    ),
  ),
  garland(50, 20, 19, (x, y) => Math.abs(x - 200) < 130 && bulb(x, y + 1, AMBER, 1.2)),
  [barrel(104, 158, RUST[3], 0.8), oddity(d, 104, 136)],
];

export const desert: Scene = (d) => {
  const sun = d.between(150, 250);
  return [
    sky("#1d4f5c", "#d9804a", "#ffd98a"),
    [glow(sun, 76, 120, CREAM), dot(sun, 76, 24, CREAM), dot(sun + 48, 48, 8, "#ffd0a0")],
    fade(
      "M10 120l16-22 4-26h38l5 24 14 6 3-16h12l12 34zM280 120l18-16 3-42h14l3 30 10 2 3-18h34l6 26 24 18z",
      "#9c5040",
      "#d9884e",
    ),
    ridge(d, 120, 14, 70, "#eaa458", "#b8652f", true),
    at(110, 122, freighter(RUST, VOID), 0.6, 38),
    ridge(d, 142, 20, 110, "#cf7f3c", RUST[2], true),
    times(6, (i) => line(`M${250 + i * 13} 152q-14-${34 - i * 3} 6-${48 - i * 6}`, "#f3dfb4", 3.5 - i * 0.3)),
    at(226, 150, [
      fill("M-20 0q0-12 14-14 18-8 20 14z", "#f3dfb4"),
      dot(4, -8, 3.5, RUST[1]),
      dashes("M-17-1H0", RUST[1], 3, "1 3"),
    ]),
    ridge(d, 170, 22, 150, RUST[3], RUST[0], true),
    at(44, 176, [line("M0 0v-70M0-28q-16 0-16-22M0-40q15 0 15-18", RUST[0], 9), dot(0, -76, 4, PINK, 2.5)]),
  ];
};

export const jungle: Scene = (d) => [
  fade(SHEET, MINT[1], "#6fb58a", MINT[1], MINT[0]),
  glow(210, 70, 130, LIME, 90),
  [MINT[2], MINT[1]].map((colour, row) => [
    times(7 - row * 2, (i) =>
      line(
        `M${i * (62 + row * 38) + d.between(-14, 14)} 140q${d.between(-22, 22)} -70 0-140`,
        colour,
        6 + row * 7,
      ),
    ),
    times(9, (i) => [
      leaves(d, i * 50 + d.between(-14, 14), 128 + row * 8, d.between(0.6, 1.1), colour),
      leaves(d, i * 50, -4, 1.3 - row * 0.3, colour, 180),
    ]),
  ]),
  [150, 200, 250].map((x) => beam(`M${x} 0h14l-20 160h-36z`, "#f4ffb0")),
  [
    fade("M0 134h400v66H0z", MINT[1], VOID),
    dot(200, 150, 110, "#3a9c84", 12),
    glow(200, 148, 90, LIME, 12),
    line("M150 148h30m30 6h40m-20-10h30", CREAM, 0.6, 0.5),
  ],
  d.pick([duck(190, 150), line("M214 150q-6-22 8-24t2 10", PINK, 4)]),
  times(6, () => dashes(`M${d.between(20, 380)} 0q10 30 0 ${d.between(40, 90)}`, MINT[0], 3, "5 3", "round")),
  [toadstool(92, 150, 1.3, "#ff8a4a"), toadstool(116, 154, 0.6, "#ff8a4a"), toadstool(306, 150, 0.9, PINK)],
  mirrored([
    line("M14 200q22-100-8-200", VOID, 24),
    leaves(d, 20, 200, 2.2, VOID, 24),
    leaves(d, 20, 0, 1.7, VOID, 150),
  ]),
  eyes(d.pick([54, 346]), 118),
  moving(
    "bob",
    times(9, () => bulb(d.between(60, 340), d.between(50, 130), LIME, 0.8)),
  ),
];

export const cave: Scene = (d) => {
  const gem = d.pick([TEAL, PINK]);
  return [
    fill(SHEET, NAVY[3]),
    glow(210, 90, 110, TEAL),
    [NAVY[2], NAVY[1], NAVY[0]].map((colour, row) => [
      at(
        200,
        96,
        fill(
          "M-400-300h800v600h-800zM-70 30l30 6 50-2 44 2 20-14-8-26-14-10-8-20-12 14-8-22-22-4-8 20-8-16-22 8-6 22-8-8-18 24z",
          colour,
        ),
        1 + row * 0.72,
      ),
      spikes(d, -2, 84 - row * 20, 12, colour),
      row < 2 && spikes(d, 140 + row * 22, -46, 8, colour),
    ]),
    [
      dot(204, 146, 84, "#2a857c", 9),
      glow(204, 146, 110, TEAL, 18),
      line("M170 144h34m10 5h30", FROST, 0.6, 0.6),
      beam("M216 0h16l10 148h-66z", FROST),
    ],
    [
      crystals(84, 146, 1.6, gem),
      crystals(310, 144, 1.1, AMBER),
      crystals(336, 156, 0.7, gem),
      crystals(152, 130, 0.5, TEAL),
      at(300, 36, crystals(0, 0, 0.7, gem), 1, 200),
    ],
    [eyes(42, 76), eyes(356, 92, RED), d.pick([duck(220, 147), null])],
  ];
};

export const ice: Scene = (d) => [
  sky(NAVY[0], NAVY[2], "#4fa5b0"),
  stars(d, 70, 0, 0, 400, 100),
  moving(
    "pulse",
    [TEAL, LIME, TEAL].map((colour, i) =>
      at(
        i * -56,
        i * 9 - 12,
        fade("M0 0h520v34C420 90 360 20 270 50S110 30 0 66z", `${colour}00`, `${colour}10`, `${colour}70`),
      ),
    ),
  ),
  planet(d.between(280, 340), 44, 15, FROST),
  [
    ridge(d, 122, 62, 34, FROST, NAVY[2]),
    ridge(d, 130, 30, 26, NAVY[4], NAVY[1]),
    ridge(d, 138, 8, 90, "#b5dcea", NAVY[1], true),
  ],
  at(250, 142, [
    glow(-8, 2, 70, AMBER, 14),
    fade("M-32 0a32 30 0 0164 0z", FROST, NAVY[4]),
    line("M-30-10h60M-23-20h46M8 0v-10m10 0v-10M0-20v-9", NAVY[3], 0.6),
    fill("M-20 0v-8a8 8 0 0116 0v8z", AMBER),
    glow(-12, -8, 30, AMBER),
    line("M10-28v-24", VOID),
    bulb(10, -52, RED, 1.5),
  ]),
  at(150, 148, [
    shadow(0, 0, 12),
    dot(0, -7, 9, FROST),
    dot(0, -20, 6, FROST),
    dashes("M-3-22h7", VOID, 1.4, "0 3", "round"),
    line("M-3-26l-3-6m9 6l3-6M-8-11l-8-5m24 5l8-6", VOID, 0.8),
    line("M-5-15h10l2 7", RED, 2),
  ]),
  [crystals(34, 176, 2.6, "#86c8e0"), crystals(372, 172, 1.9, "#86c8e0")],
];

export const camp: Scene = (d) => [
  sky(NAVY[0], NAVY[2], PLUM[3]),
  [stars(d, 100, 0, 0, 400, 110), planet(d.between(60, 200), 42, 18, TEAL, true)],
  ridge(d, 118, 34, 44, NAVY[1]),
  at(330, 116, freighter([VOID, NAVY[0], NAVY[0], NAVY[1], NAVY[3]], AMBER), 0.9, 18),
  ridge(d, 128, 8, 100, RUST[1], VOID, true),
  glow(200, 146, 180, AMBER, 40),
  [
    [96, 146, 1.15],
    [280, 146, 0.7],
  ].map(([x = 0, y = 0, scale]) =>
    at(
      x,
      y,
      [
        shadow(-8, 0, 56),
        fill("M-56-4l22-42L8-50 40 0h-62z", d.pick(PAINTS)),
        fill("M-56-4l22-42L8-50-22 0z", VOID, 0.45),
        fill("M8-42Q4-14-8 0h32Q12-14 8-42z", AMBER),
        glow(8, -12, 34, AMBER),
        line("M8-56v8L56 2M-34-46L-68 0", CREAM, 0.5, 0.6),
        box(-32, -28, 10, 8, RUST[4]),
      ],
      scale,
    ),
  ),
  [
    moving("pulse", glow(200, 128, 90, AMBER)),
    line("M186 150l28-6m-28 0l28 6", RUST[0], 4),
    flame(200, 146, 0.85),
    dashes("M180 152q20 7 42 0", STEEL[2], 6, "0 8", "round"),
  ],
  [
    line("M178 150l22-56 22 56M200 94v10", VOID, 1.5),
    fill("M191 105h18q1 12-9 12t-9-12z", VOID),
    steam(204, 92, 1.6),
  ],
  [crate(156, 160, 20, RUST[3]), barrel(346, 156, d.pick(PAINTS)), oddity(d, 346, 128)],
  mirrored(leaves(d, 6, 200, 1.6, VOID, 20)),
];
