import type { ComponentChildren } from "preact";
import { brows, disc, eye, INK, line, mouth, patch, type Sitter, shape, WHITE } from "./features";
import * as parts from "./parts";

const [OVAL, SQUARE, PLUMP, POINTED] = parts.HEADS as [string, string, string, string];
const SILVERS = ["#f1f1ec", "#d5d8d8", "#dcd6ea"];
const YOUNG_HAIRS = ["#2a2020", "#5b3820", "#b5502a", "#e3be5e", "#7a4a26"];
const GOLD = "#ffc94d";
const SLIM_SHOULDERS = "M11 66c0-13 10-16 21-16s21 3 21 16z";
const CHEEKS = disc(23.5, 36.5, 2.6) + disc(40.5, 36.5, 2.6);
const WRINKLES = "M23 33.5q3 1.5 5 0M36 33.5q2 1.5 5 0M26 37q-2 2-2 5M38 37q2 2 2 5M27 19.5q5-1.5 10 0";

interface Bust {
  head: string;
  shoulders?: string;
  /** The layers, from the back: behind the body, on the chest, on the skin, and over everything. */
  behind?: ComponentChildren;
  clothes?: ComponentChildren;
  marks?: ComponentChildren;
  over?: ComponentChildren;
  eyeSize?: number;
  browWidth?: number;
}

function bust(
  sitter: Sitter,
  { head, shoulders = parts.SHOULDERS, eyeSize = 3, browWidth = 1.5, ...layers }: Bust,
) {
  const { pick, mood } = sitter;
  const [skin, glance] = [pick(parts.SKINS), pick([-0.8, 0, 0, 0.8])];
  return [
    layers.behind,
    shape(shoulders, pick(parts.SUITS)),
    shape("M27 42v8q5 5 10 0v-8M20 27c-7-2-6 9 0 8M44 27c7-2 6 9 0 8", skin),
    layers.clothes,
    shape(head, skin),
    layers.marks,
    eye([26, 29, eyeSize], glance, mood),
    eye([38, 29, eyeSize], glance, mood),
    line(brows(sitter), INK, browWidth),
    line(pick(parts.NOSES), INK, 1.2),
    mouth(sitter),
    layers.over,
  ];
}

const hairdo = ({ pick }: Sitter, styles: number[]) => parts.HAIRDOS[pick(styles)] ?? parts.HAIRDOS[0];
const shirtAndTie = ({ pick }: Sitter) => [
  shape("M25 49l7 5 7-5 2 3-9 14-9-14z", WHITE),
  shape(pick(["M30 54h4l2 12h-8z", "M26 52l12 6v-6l-12 6z"]), pick(["#a02c2c", "#27406e"])),
];

function man(sitter: Sitter) {
  const { pick } = sitter;
  const hair = pick(YOUNG_HAIRS);
  const jaw = "M19 33q4 6 13 4 9 2 13-4c3 23-29 23-26 0z";
  return bust(sitter, {
    head: pick([SQUARE, SQUARE, PLUMP]),
    shoulders: "M3 66c0-15 12-18 29-18s29 3 29 18z",
    clothes: pick([shirtAndTie(sitter), shape(pick(parts.COLLARS))]),
    marks: [
      pick([
        patch(jaw, "#2a202044"),
        shape(jaw, hair),
        shape("M32 35q-7-1-10 5 6 0 10-2 4 2 10 2-3-6-10-5z", hair),
      ]),
      shape(hairdo(sitter, [0, 5, 8])[1], hair),
    ],
    browWidth: 2.3,
  });
}

function woman(sitter: Sitter) {
  const { pick, mood } = sitter;
  const hair = pick([...YOUNG_HAIRS, "#a8324e"]);
  const [behind, fringe] = pick([
    ["M12 57C6-6 58-6 52 57z", "M18 30C13 3 51 3 46 28q-3-9-8-12-7 7-17 6z"],
    ["M11 45q6-3 3-16C12-1 52-1 50 29q-3 13 3 16-21 9-42 0z", "M18 28C15 4 49 4 46 28q-9-4-14-13-5 9-14 13z"],
    ["M36 10C54-4 62 18 54 34q-2 10 4 16-16-2-12-28z", parts.HAIRDOS[4][1]],
    ["M17 44C-4 36 6 4 24 6q8-5 16 0c18-2 28 30 7 38z", parts.HAIRDOS[2][1]],
  ] as const);
  return bust(sitter, {
    head: pick([POINTED, OVAL]),
    shoulders: SLIM_SHOULDERS,
    behind: shape(behind, hair),
    clothes: shape(pick(parts.COLLARS)),
    marks: [
      patch(CHEEKS, "#e8506038"),
      shape(fringe, hair),
      patch("M27 41q3-4 5-2.5 2-1.5 5 2.5-5 7-10 0z", "#c8384a"),
    ],
    browWidth: 1.1,
    over: [
      mood === "ok" && line("M21 26.5l2 1.5q3-4 6 0M43 26.5l-2 1.5q-3-4-6 0", INK, 1.4),
      line(disc(17, 38, 2.2) + disc(47, 38, 2.2), GOLD, 1.3),
    ],
  });
}

function person(sitter: Sitter) {
  const { pick } = sitter;
  const hair = pick(parts.HAIRS);
  const [behind, fringe] = hairdo(sitter, [1, 3, 5, 8]);
  return bust(sitter, {
    head: pick([OVAL, POINTED, PLUMP]),
    behind: shape(behind, hair),
    clothes: [shape("M23 47h18l2 7q-11 5-22 0z", pick(parts.SUITS)), shape("M32 57v9M41 60h6")],
    marks: shape(fringe, hair),
    over: pick([
      shape("M19 17h26M22 13h9v7h-9zM33 13h9v7h-9z", "#55dcc8"),
      shape("M14 26h5v10h-5zM17 36l2 6h4", "#c9c2aa"),
      null,
    ]),
  });
}

function child(sitter: Sitter) {
  const { pick } = sitter;
  const [hair, bright] = [pick(YOUNG_HAIRS), pick(["#ff6b57", "#55dcc8", GOLD])];
  const fringe = shape("M16 28C12 3 52 3 48 28l-4-8-5 1-3-4-4 4-12-1z", hair);
  const [behind, top] = pick([
    [
      shape("M18 20C4 6-4 26 2 36q12 0 16-16M46 20C60 6 68 26 62 36q-12 0-16-16", hair),
      shape(disc(15, 19, 3) + disc(49, 19, 3), bright),
    ],
    [null, [shape("M17 19c2-16 28-16 30 0zM32 7V0", bright), shape("M32 0c-16-8-16 6 0 0s16 8 0 0", WHITE)]],
    [shape(disc(15, 11, 8) + disc(49, 11, 8), hair), shape("M24 5l16 9V5l-16 9z", bright)],
    [shape("M30 12q-8-8-3-12 4 3 5 9 2-8 9-7-1 6-6 10z", hair), shape("M38 35l7-2 1 4-7 2z", WHITE)],
  ]);
  // A child barely reaches the frame.
  return (
    <g transform="translate(2.6 10) scale(.92)">
      {bust(sitter, {
        head: "M17 28c0-22 30-22 30 0 3 24-33 24-30 0z",
        shoulders: "M17 60c0-15 30-15 30 0z",
        behind,
        marks: [patch(CHEEKS, "#f0505066"), fringe],
        eyeSize: 4.2,
        browWidth: 1,
        over: top,
      })}
    </g>
  );
}

function oldMan(sitter: Sitter) {
  const { pick } = sitter;
  const hair = pick(SILVERS);
  return bust(sitter, {
    head: pick([OVAL, PLUMP, SQUARE]),
    behind: shape("M21 18l-9-1 2 4-5 3 4 2-2 4 9 2M43 18l9-1-2 4 5 3-4 2 2 4-9 2", hair),
    clothes: shirtAndTie(sitter),
    marks: [
      line(`${WRINKLES}M28 17q4-1 8 0`, "#14100e88", 0.8),
      shape(
        pick([
          "M19 33q4 6 13 3 9 3 13-3 3 18-13 28-16-10-13-28z",
          "",
          "M19 33q4 6 13 3 9 3 13-3c4 27-30 27-26 0z",
        ]),
        hair,
      ),
    ],
    eyeSize: 2.4,
    over: [
      shape("M32 35q-9-2-12 7 7 0 12-3.5 5 3.5 12 3.5-3-9-12-7z", hair),
      shape(
        sitter.temper === "hostile"
          ? "M19 20l11 3v4l-9-3zM45 20l-11 3v4l9-3z"
          : "M19 26q4-7 11-5v3zM45 26q-4-7-11-5v3z",
        hair,
      ),
      shape(pick(["", "", "M17 18C14 4 46 3 47 15l6 4q-18-3-36-1z"]), "#7d7355"),
    ],
  });
}

function oldWoman(sitter: Sitter) {
  const { pick } = sitter;
  const hair = pick(SILVERS);
  const [behind, fringe] = pick([
    [`${disc(32, 9, 7)}M20 3l24 9`, "M17 30C11 3 53 3 47 30q-3-11-15-13-12 2-15 13z"],
    [
      "M17 36a6 6 0 01-4-10 6 6 0 012-11 7 7 0 0110-8 8 8 0 0114 0 7 7 0 0110 8 6 6 0 012 11 6 6 0 01-4 10z",
      "M18 22q0-12 14-12t14 12a5 5 0 01-8-4 7 5 0 01-12 0 5 5 0 01-8 4z",
    ],
  ] as const);
  return bust(sitter, {
    head: pick([PLUMP, OVAL]),
    shoulders: SLIM_SHOULDERS,
    behind: shape(behind, hair),
    clothes: [
      shape("M24 47q8 14 16 0 14 3 15 19H9q1-16 15-19z", pick(["#9a6bb5", "#d9829b", "#6fa39a"])),
      <path d="M24 51q8 11 16 0" fill="none" stroke={WHITE} stroke-width="3" stroke-dasharray="0 3.2" />,
    ],
    marks: [patch(CHEEKS, "#e8506050"), line(WRINKLES, "#14100e88", 0.8), shape(fringe, hair)],
    eyeSize: 2.4,
    browWidth: 1,
    over: [
      patch(disc(26, 29.5, 5) + disc(38, 29.5, 5), "#dff3ff44"),
      line(`${disc(26, 29.5, 5)}${disc(38, 29.5, 5)}M21 28l-3-2M43 28l3-2`, pick(["#7a2848", INK]), 1.3),
    ],
  });
}

function pirate(sitter: Sitter) {
  const { pick } = sitter;
  const hair = pick(YOUNG_HAIRS);
  const skull = [
    line("M26 10l12 7M38 10l-12 7", WHITE, 1.3),
    patch(`${disc(32, 11.5, 3.6)}`, WHITE),
    patch("M30 13h4v4h-4z", WHITE),
    patch(disc(30.6, 11.8, 1) + disc(33.4, 11.8, 1), INK),
  ];
  const tricorn = [
    shape("M4 19q9-2 13-11 15-12 30 0 4 9 13 11-8 6-28 1Q12 25 4 19z", "#25222c"),
    line("M6 18q9-2 12-9 14-11 28 0 3 7 12 9", GOLD, 1.2),
  ];
  return bust(sitter, {
    head: pick([SQUARE, PLUMP, POINTED]),
    behind: shape(pick(["M16 20l-4 28h40l-4-28z", ""]), hair),
    clothes: [shape("M22 50q10 9 20 0l2 16H20z", WHITE), line("M23 57.5h18M22 62.5h20", "#c8382e", 2.4)],
    marks: pick([
      patch("M19 33q4 6 13 4 9 2 13-4c1 21-27 21-26 0z", "#2a202044"),
      line("M22 34l3 6m-4-3l4-2", INK, 1),
    ]),
    over: [
      shape("M33.5 25.5h9v4q-4.5 7-9 0zM20 20l25 8", INK),
      line(disc(16.5, 38, 3), GOLD, 1.6),
      pick([
        tricorn,
        tricorn,
        shape("M18 23C14 0 50 0 46 23q-14-6-28 0zM46 19l11-3-3 7 3 8q-9-3-11-12z", "#c8382e"),
      ]),
      skull,
    ],
  });
}

function ninja(sitter: Sitter) {
  const { pick, mood, temper } = sitter;
  const [cloth, band] = [pick(["#343d5c", "#383a46", "#463868"]), pick(["#e0483a", "#55dcc8", GOLD])];
  const glance = pick([-1, 0, 1]);
  return [
    shape("M4 34l4-3 16 22-4 3zM7 44l9-7", "#c9c2aa"),
    shape("M45 19q8-9 16-5-6 6-14 6 9 2 13 11-11 0-15-12z", band),
    shape(parts.SHOULDERS, cloth),
    line("M22 51l16 15M42 51l-10 9", band, 2),
    shape("M17 27c0-24 30-24 30 0v7c0 23-30 23-30 0z", cloth),
    shape("M20 24.5h24q2 5 0 9.5-12-3-24 0-2-4.5 0-9.5z", pick(parts.SKINS)),
    shape("M18 17q14-3 28 0l1 5q-15-3-30 0z", band),
    eye([26, 29, 2.8], glance, mood),
    eye([38, 29, 2.8], glance, mood),
    temper === "hostile" && line("M21 25l9 2.5M43 25l-9 2.5", INK, 2.2),
    line("M23 39q9 4 18 0M26 44q6 2 12 0M24 13q5-3 10-2", "#ffffff38", 1.2),
  ];
}

export const HUMANS = { man, woman, person, child, "old man": oldMan, "old woman": oldWoman, pirate, ninja };
