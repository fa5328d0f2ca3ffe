/** Where a crew spend their pay, and what follows. */
import {
  AMBER,
  BRIGHTS,
  CREAM,
  FROST,
  LIME,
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
  eyes,
  garland,
  gauge,
  hazard,
  lamp,
  mug,
  notes,
  oddity,
  pipe,
  potPlant,
  shadow,
  shelf,
  stool,
} from "../props";
import { floor, flying, freighter, planet, porthole, room, type Scene, sky, stars } from "../sets";

export const dock: Scene = (d) => [
  fade(SHEET, NAVY[0], NAVY[3]),
  [
    stars(d, 70),
    planet(d.between(270, 305), 62, 26, d.pick([TEAL, "#e0784a"])),
    flying(d.between(90, 130), 42, 0.2, -12),
  ],
  floor(STEEL, 124),
  mirrored([
    fill("M0 0h201v14H80L44 46v80L0 146z", STEEL[1]),
    line("M201 14H80L44 46v80", TEAL, 1.5),
    line("M10 140V10m18 120V10L10 30l18 20-18 20 18 20-18 20 18 20", RUST[3], 2),
    beam("M72 24l12-6 130 130H90z", AMBER),
    bulb(78, 22, AMBER, 4),
  ]),
  [
    hazard(45, 122, 31),
    glow(200, 148, 150, AMBER, 22),
    line("M90 148a112 13 0 100-.1", AMBER, 1, 0.5),
    shadow(200, 146, 80),
  ],
  line("M160 116l-10 28h-7 14M246 116l10 28h-7 14", VOID, 4),
  at(202, 98, freighter(STEEL, AMBER), 1.65),
  [
    box(194, 102, 18, 22, AMBER, 3),
    fade("M194 124h18l10 26h-34z", RUST[4], RUST[2]),
    glow(203, 116, 34, AMBER),
  ],
  line("M140 112q-20 44-64 32", VOID, 3),
  [
    barrel(70, 152, RED),
    barrel(50, 158, d.pick(PAINTS), 1.1),
    crate(340, 158, 38, d.pick(PAINTS)),
    crate(344, 125, 26, d.pick(PAINTS)),
    stencil(226, 89, `${d.pick([13, 42, 86])}`, 11, STEEL[1]),
  ],
  at(296, 154, [line("M0 0v-24", VOID, 2), box(-5, -36, 10, 14, STEEL[4], 5), box(-3, -33, 6, 4, RED)]),
];

export const market: Scene = (d) => [
  sky(PLUM[0], PLUM[3], "#d9804a"),
  times(14, (i) => {
    const top = d.between(10, 60);
    return [
      box(i * 30 - 6, top, 27, 130, d.pick([PLUM[1], PLUM[2]])),
      dashes(`M${i * 30 + 2} ${top + 6}v70m9 0v-70`, "#ffb54766", 3, `3 ${d.between(5, 16)}`),
    ];
  }),
  floor(PLUM),
  [
    [150, 132, 0.62],
    [250, 132, 0.62],
    [66, 152, 1.1],
    [334, 152, 1.1],
    [200, 144, 0.85],
  ].map(([x = 0, y = 0, scale]) => {
    const [cloth, fruit] = [d.pick([RED, "#2a9d8f", "#d9893a"]), d.pick([LIME, AMBER, PINK])];
    return at(
      x,
      y,
      [
        [
          glow(0, 4, 74, AMBER, 14),
          box(-42, -66, 84, 66, RUST[1]),
          glow(0, -44, 58, AMBER, 40),
          line("M-42 0v-70M42 0v-70", VOID, 2.5),
        ],
        at(d.between(-14, 14), -26, [
          fill("M-11 0q0-22 11-22T11 0z", VOID),
          times(d.pick([1, 2, 3]), (i) => [dot(i * 5 - 4, -14, 2, CREAM), dot(i * 5 - 4, -14, 0.8, VOID)]),
        ]),
        times(3, (i) => [
          line(`M${22 + i * 7} -62v10`, VOID, 0.5),
          dot(22 + i * 7, -48, 2.3, d.pick(PAINTS), d.between(4, 8)),
        ]),
        shelf(d, -40, -26, 3, BRIGHTS),
        dashes("M12-29h26M15-34h20M18-39h14", fruit, 5.5, "0 6", "round"),
        [
          box(-45, -26, 90, 26, RUST[2]),
          box(-47, -27, 94, 3, RUST[4]),
          line("M-45-16h90M-45-8h90", RUST[1]),
          notes(d, -20, -20, 2),
        ],
        times(8, (i) =>
          fill(`M${i * 10 - 40} -82h10L${i * 12.5 - 37.5} -63a6.2 5 0 01-12.5 0z`, i % 2 ? "#e8dab0" : cloth),
        ),
      ],
      scale,
    );
  }),
  garland(10, 26, 11, (x, y) => bulb(x, y + 3, d.pick([AMBER, RED, TEAL]), 3.2)),
];

export const bar: Scene = (d) =>
  room(
    d,
    PLUM,
    [
      box(122, 34, 156, 72, PLUM[0], 12),
      glow(200, 70, 110, AMBER, 56),
      shelf(d, 128, 64, 16, [AMBER, TEAL, PINK, LIME]),
      shelf(d, 128, 90, 16, [AMBER, TEAL, RED]),
    ],
    moving("pulse", [
      glow(80, 62, 60, PINK),
      line("M62 44h36L80 66v16m-10 0h20", PINK, 2),
      line("M80 56l14-20", TEAL, 1.5),
      dot(82, 53, 3, LIME),
    ]),
    porthole(d, 322, 60, 22),
    at(d.between(170, 240), 108, [
      line("M-10-10q-14 2-14-12M10-10q16 4 16-8", VOID, 3),
      fill("M-13 0l3-18h20l3 18zM-10-20v-12q10-9 20 0v12z", VOID),
      line("M-5-27h3m4 0h3", TEAL, 2),
      fill("M-5-18l10 5v-5l-10 5z", RED),
      box(-28, -32, 7, 10, STEEL[4], 2),
    ]),
    [
      fade("M84 110h232v34H84z", RUST[2], RUST[0]),
      dashes("M90 128h222", RUST[1], 26, "2 14"),
      box(78, 106, 244, 5, RUST[4], 2),
      line("M86 113h228", TEAL),
      glow(200, 116, 130, TEAL, 14),
    ],
    [lamp(126, 30), lamp(274, 30), mug(140, 106, AMBER), oddity(d, 296, 106), shelf(d, 96, 106, 2, BRIGHTS)],
    times(5, (i) => at(112 + i * 44, 158, stool(0, 0), 1.3)),
  );

export const office: Scene = (d) =>
  room(
    d,
    d.pick([RUST, STEEL]),
    [
      box(138, 30, 124, 70, VOID),
      fade("M142 34h116v62H142z", NAVY[1], "#3a9c94"),
      stars(d, 20, 142, 34, 116, 50),
      planet(d.between(165, 235), 76, 15, AMBER),
      dashes("M200 34v32", RUST[1], 116, "3 2.5"),
      line("M200 34v62", VOID, 2),
    ],
    times(5, (i) => fill(`M${140 - i * 10} ${134 + i * 8}h${120 + i * 20}l5 4H${135 - i * 10}z`, TEAL, 0.13)),
    [52, 84].map((x) => [
      box(x, 64, 30, 74, STEEL[3]),
      times(4, (i) => [
        box(x + 2, 67 + i * 17.5, 26, 15, STEEL[2]),
        box(x + 10, 71 + i * 17.5, 10, 3, "#c9c2aa"),
      ]),
    ]),
    [oddity(d, 68, 64), gauge(d, 116, 42, 9)],
    [
      box(286, 40, 44, 50, RUST[4]),
      box(290, 44, 36, 42, PLUM[1]),
      fill("M294 86q2-16 14-16t14 16z", VOID),
      dot(308, 62, 8, "#8fb86a", 10),
      dashes("M304 60h9", VOID, 2, "0 4", "round"),
      fill("M299 54h18v-2h-4v-7h-10v7h-4z", VOID),
    ],
    [
      box(184, 84, 34, 40, "#7c3326", 9),
      shadow(200, 154, 84),
      fade("M130 120h140v34h-36v-20h-68v20h-36z", RUST[3], RUST[1]),
      box(124, 116, 152, 5, RUST[4]),
      line("M142 130h12m-12 12h12M246 130h12m-12 12h12", AMBER, 1.5),
    ],
    [244, 263].map((x) =>
      times(d.pick([6, 10, 15]), (i) => box(x - 9 + d.between(-2, 2), 113 - i * 2.6, 17, 2.1, "#e8dab0", 0)),
    ),
    [
      glow(152, 108, 60, AMBER),
      beam("M142 98h22l12 20h-44z", CREAM),
      line("M140 116V96h8", VOID, 1.5),
      fill("M141 99q12-14 24 0z", "#2a9d6f"),
      mug(222, 116),
    ],
    potPlant(d, 322, 146),
  );

export const cell: Scene = (d) =>
  room(
    d,
    d.pick([STEEL, NAVY]),
    pipe("M330 20v96", RUST, 4),
    [
      box(176, 36, 48, 32, VOID, 3),
      box(180, 40, 40, 24, "#2f6f88"),
      planet(208, 50, 6, CREAM),
      line("M190 40v24m10-24v24m10-24v24", VOID, 2),
      beam("M180 64h40l70 96H170z", FROST),
      glow(230, 154, 80, FROST, 14),
    ],
    times(d.pick([5, 7, 8]), (i) =>
      at(
        76 + (i % 4) * 19,
        50 + Math.floor(i / 4) * 16,
        line("M0 0v9M3 0v9M6 0v9M9 0v9M-2 7l13-5", CREAM, 0.7, 0.7),
        1,
        d.between(-8, 8),
      ),
    ),
    [
      dashes("M62 84l20 30M154 84l-20 30", STEEL[4], 1.2, "3 1"),
      shadow(108, 140, 56),
      box(58, 114, 100, 5, RUST[3]),
      box(60, 108, 96, 6, "#c4b184", 3),
      fill("M110 106h44v20l-44-4z", "#a8432f"),
      oddity(d, 80, 108),
    ],
    [
      fill("M262 130v-9q10-12 20 0v9z", VOID),
      eyes(272, 124),
      line("M288 138l12-3", CREAM, 1.2),
      dot(286, 139, 3, CREAM, 1.6),
      fill("M308 122h22l-3 20h-16z", STEEL[4]),
    ],
    [notes(d, 276, 64, 2), lamp(112, 40), glow(300, 110, 60, TEAL)],
    times(
      10,
      (i) =>
        Math.abs(i - 4.5) > 1 && [
          line(`M${2 + i * 44} 0v200`, VOID, 4),
          line(`M${4 + i * 44} 0v200`, STEEL[4], 0.7, 0.5),
        ],
    ),
    line("M0 18h400M0 176h400M172 0v60q-24 36 0 72v68M228 0v60q24 36 0 72v68", VOID, 4),
  );
