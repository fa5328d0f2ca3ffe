/** The shapes that portraits are assembled from, on a square of 64 with the eyes at y = 29. */

export const WALLS = ["#1f4a48", "#5a3d1a", "#2c3a5c", "#4a2c45", "#33492b", "#3b4549"];
export const BADDIE_WALLS = ["#54211b", "#3d1f3f", "#4d2d14"];
export const SKINS = ["#f6d3b3", "#ecb98c", "#d49a68", "#b07545", "#8a5634", "#6b4128"];
export const ALIEN_SKINS = ["#8fd16a", "#b58ce0", "#62c7d6", "#e58fb1", "#d8d060", "#f08a52"];
export const METALS = ["#a9b7bb", "#c9a15c", "#7f98ad", "#d8d4c4", "#b8765a"];
export const HAIRS = ["#2a2020", "#5b3820", "#b5502a", "#e3be5e", "#d5d8d8", "#3fb8a8", "#d65c93", "#2a2020"];
export const SUITS = ["#e58a2e", "#2f9c90", "#c9c2aa", "#5878b8", "#b8473a", "#77853f"];

export const SHOULDERS = "M7 66c0-14 11-17 25-17s25 3 25 17z";
export const WIDE_SHOULDERS = "M-1 66c0-20 14-23 33-23s33 3 33 23z";
export const COLLARS = [
  "M24 49l8 8 8-8M32 57v8M42 58h6",
  "M22 50q10 9 20 0M16 54v11M48 54v11",
  "M25 49l-3 7 10-2 10 2-3-7M15 59h7",
];

export const HEADS = [
  "M19 27c0-19 26-19 26 0v7c0 19-26 19-26 0z",
  "M19 25c0-16 26-16 26 0v15q-1 8-13 8t-13-8z",
  "M19 26c0-18 26-18 26 0 7 28-33 28-26 0z",
  "M19 26c0-18 26-18 26 0 0 14-6 24-13 24S19 40 19 26z",
];
export const BRUTE_HEADS = [
  "M20 24c0-15 24-15 24 0l4 16c0 14-32 14-32 0z",
  "M18 22q14-14 28 0v21l-7 7H25l-7-7z",
];
export const ALIEN_HEADS = [
  "M12 23c0-23 40-23 40 0 0 12-13 27-20 27S12 35 12 23z",
  "M11 37c0-30 42-30 42 0 0 19-42 19-42 0z",
  "M17 30c0-30 30-30 30 0l3 21-7-4-4 7-7-6-7 6-4-7-7 4z",
  "M9 27q23-18 46 0l-10 8c0 20-26 20-26 0z",
];
export const ROBOT_HEADS = [
  "M16 16h32v32H16z",
  "M16 32c0-26 32-26 32 0v15H16z",
  "M12 19h40l-7 29H19z",
  "M22 13h20l7 10v18l-7 8H22l-7-8V23z",
];

/** Each style is what lies behind the head, then what lies over it. */
export const HAIRDOS = [
  ["", "M18 27c-4-22 32-22 28 0l-4-8q-12 4-19 0z"],
  ["M15 44C7 0 57 0 49 44z", "M18 26c-2-20 30-20 28 0-6-1-12-4-15-8-3 4-8 7-13 8z"],
  ["M17 34C-2 14 22 1 32 4c10-3 34 10 15 30z", "M19 23c1-15 25-15 26 0q-13-8-26 0z"],
  ["", "M27 18l-3-11 5 3 3-8 3 8 5-3-3 11z"],
  ["M25 9a7 7 0 1114 0 7 7 0 01-14 0", "M18 28c-3-22 31-22 28 0q-5-10-14-11-9 1-14 11z"],
  ["", "M18 26c-6-10 0-16 8-16 10 0 16-1 22-5 3 8-1 10-2 21l-4-7q-12 2-20 0z"],
  ["M18 22C3 18 6 40 11 44q7-8 7-22M46 22c15-4 12 18 7 22q-7-8-7-22", "M18 25c-1-19 29-19 28 0l-3-4H21z"],
  ["M20 19l-7 1 2 4-3 4 7 3M44 19l7 1-2 4 3 4-7 3", ""],
  ["", "M18 26l-4-10 6 1V9l6 3 4-7 5 6 7-3v7l8 1-4 10-5-7H23z"],
  ["M14 54C9-4 55-4 50 54z", "M18 30c-4-25 32-25 28-4q-16 0-22-8z"],
] as const;
export const BEARDS = [
  "M19 33q4 5 13 3 9 2 13-3c3 26-29 26-26 0z",
  "M32 36q-6-2-10 4 6 2 10-1 4 3 10 1-4-6-10-4z",
  "M28 45h8l-4 8z",
];
export const HATS = [
  "M18 21c0-17 28-17 28 0h9v3H18z",
  "M18 22L13 12q19-10 38 0l-5 10q-14 4-28 0zM18 18h28",
  "M17 23c0-20 30-20 30 0zM18 18h28M29 7a3 3 0 116 0z",
];
export const BROWS = [
  "M23 24h6M35 24h6",
  "M23 25l6-2M35 23l6 2",
  "M23 25h6M35 23q3-3 6 0",
  "M23 24q3-2 6 0M35 24q3-2 6 0",
];
export const SCOWLS = ["M22 22l8 4M34 26l8-4", "M22 24l10 2 10-2"];
export const NOSES = ["M32 31l2 4h-3", "M30 34q2 3 4 0", "M31 30c6 4 4 7 0 6"];
export const MOUTHS = ["M27 40q5 4 10 0", "M28 41h8", "M28 42q6 1 9-3", "M27 41q2-2 5 0t5 0"];
export const GRINS = ["M26 39h12q-1 6-6 6t-6-6z", "M26 39h12v4H26zM30 39v4M34 39v4"];
export const FANGS = [
  "M23 39h18l-3 6-3-5-3 5-3-5-3 5z",
  "M24 42h16l-1-6-3 6h-8l-3-6z",
  "M25 39h14l-2 7-2-7h-6l-2 7z",
];
export const GRILLES = [
  "M23 38h18v6H23zM28 38v6M32 38v6M36 38v6",
  "M22 41h5l2-3 4 6 3-3h6",
  "M25 39h14M25 43h14",
];
export const FEELERS = [
  "M25 18L18 6a2 2 0 110-.1M39 18l7-12a2 2 0 100-.1",
  "M22 22Q8 18 11 4q4 9 16 10M42 22q14-4 11-18-4 9-16 10",
  "M19 36L2 17l19 7M45 36l17-19-19 7",
  "M22 18l1-13 6 7 3-10 3 10 6-7 1 13z",
];
export const AERIALS = [
  "M32 18V8a2.5 2.5 0 11.1 0",
  "M20 20L13 5M44 20l7-15",
  "M10 26h44v10H10z",
  "M26 18V9q6-6 12 0v9z",
];
/** Where the eyes go, each as x, y and radius. */
export const ALIEN_EYES = [
  [[32, 27, 7]],
  [
    [25, 28, 5],
    [39, 28, 5],
  ],
  [
    [23, 30, 3.5],
    [32, 24, 4],
    [41, 30, 3.5],
  ],
  [
    [25, 29, 3],
    [38, 27, 6],
  ],
] as const;

export const WALLS_BY_SIDE = {
  crew: WALLS,
  ally: ["#1d5c50", "#2b5a38", "#1c5263"],
  bystander: ["#454f54", "#524d44", "#444a5a"],
  enemy: BADDIE_WALLS,
};
export const BROWS_BY_TEMPER = {
  friendly: ["M23 24q3-3 6-1M35 23q3-2 6 1", "M23 24l6-2M35 22l6 2"],
  neutral: ["M23 23.5h6M35 23.5h6", "M23 24h6M35 23q3-3 6 0"],
  hostile: ["M22 23l8 3.5M34 26.5l8-3.5", "M22 24l8 2M34 25q4-5 8-3"],
};
/** A closed path shows teeth. */
export const MOUTHS_BY_TEMPER = {
  friendly: ["M27 40q5 5 10 0", "M27 39.5h10q-1 5-5 5t-5-5z", "M27 41q6 3 10-2"],
  neutral: ["M28 41h8", "M28 41q4 2 8 0", "M28 42q5 0 8-2"],
  hostile: ["M27 43q5-5 10 0", "M27 40h10v4H27zM30.5 40v4M34 40v4", "M27 41l10-2-1 5z"],
};
