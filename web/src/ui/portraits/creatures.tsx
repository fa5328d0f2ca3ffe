import {
  brows,
  disc,
  type Eye,
  eye,
  INK,
  line,
  mouth,
  mouthTemper,
  patch,
  type Sitter,
  shape,
  WHITE,
} from "./features";
import * as parts from "./parts";

const LAMPS = { friendly: "#55dcc8", neutral: "#ffb547", hostile: "#ff6b57" };
const SLIME = ["#a6c85a", "#c3cf6a", "#8fc08a", "#c99ac0"];
const FURS = ["#9a6238", "#7b8794", "#d0862f", "#8a62a8", "#d983a3"];

const glare = ({ temper, mood }: Sitter) =>
  temper === "hostile" && mood === "ok" && line("M19 22l11 5M45 22l-11 5", INK, 2.6);

function robot(sitter: Sitter) {
  const { pick, mood, temper } = sitter;
  const [metal, lamp] = [pick(parts.METALS), LAMPS[temper]];
  const jaws = {
    friendly: "M23 38h18q-1 7-9 7t-9-7zM29 38v6M35 38v6",
    neutral: "M24 39h16v5H24zM29 39v5M35 39v5",
    hostile: "M23 38h18v6H23zM23 44l4-6 3 6 3-6 4 6 4-6",
  };
  return [
    shape(pick(parts.AERIALS), lamp),
    shape("M27 44h10v10H27zM27 50h10M11 25h42v11H11z", "#5d6c72"),
    shape("M8 66l4-13h40l4 13z", metal),
    shape(`${disc(42, 59, 2.2)}M19 57h14v5H19z`, lamp),
    shape(pick(parts.ROBOT_HEADS), metal),
    line("M22 19.5h7", "#ffffff99", 1.5),
    [25, 39].map((x) => [
      shape(disc(x, 29, 5.8), mood === "ok" ? "#2b3539" : "#8b979b"),
      eye([x, 29, 4], 0, mood, lamp),
    ]),
    glare(sitter),
    shape(jaws[mouthTemper(sitter)], WHITE),
  ];
}

function computer(sitter: Sitter) {
  const { pick, mood, temper } = sitter;
  const [casing, lamp] = [pick(["#d8d0b4", "#a9b7bb", "#c98f5c"]), LAMPS[temper]];
  const open = pick(["M24 22v6M40 22v6", "M22 23h4v4h-4zM38 23h4v4h-4z"]);
  const eyes = {
    ok: temper === "hostile" ? "M20 21l8 4v3M44 21l-8 4v3" : open,
    down: "M20 27h7M37 27h7",
    dead: "M21 22l6 6m0-6l-6 6M37 22l6 6m0-6l-6 6",
  };
  const mouths = {
    friendly: "M23 33v2h3v2h12v-2h3v-2",
    neutral: "M26 36h12",
    hostile: "M23 38v-2h3v-2h12v2h3v2",
  };
  return [
    shape(pick(["M32 11l-8-8M32 11l10-8", "M42 6h10v8H42z", ""]), "#e0483a"),
    shape("M25 48h14v8H25z", "#5d6c72"),
    shape("M10 55h44l6 11H4zM11 10h42q4 0 4 4v33q0 4-4 4H11q-4 0-4-4V14q0-4 4-4z", casing),
    shape("M14 15q18-2 36 0 3 14 0 28-18 2-36 0-3-14 0-28z", "#0b211f"),
    patch("M14 15q18-2 36 0 3 14 0 28-18 2-36 0-3-14 0-28z", `${lamp}26`),
    line(eyes[mood] + mouths[mouthTemper(sitter)], lamp, 2.8),
    line("M13 47.5h12M14 58.5h4m3 0h4m3 0h4m3 0h4m3 0h7M12 62h6m3 0h22m3 0h6", "#14100e99", 1.5),
    patch(disc(50, 47.5, 1.5), "#e0483a"),
    shape(pick(["M4 7l10-2 2 10-10 2z", "", ""]), "#ffe36b"),
  ];
}

function alien(sitter: Sitter) {
  const { pick, mood } = sitter;
  const skin = pick(["#8fd16a", "#8fd16a", "#62c7d6", "#b58ce0"]);
  const almonds = [
    shape("M16 23q12-1 13 11-12 1-13-11zM48 23q-12-1-13 11 12 1 13-11z", INK),
    patch(disc(22, 27, 1.7) + disc(41, 27, 1.7), WHITE),
  ];
  const round = pick<readonly Eye[]>([parts.ALIEN_EYES[0], parts.ALIEN_EYES[2]]).map((at) =>
    eye(at, 0, mood, "#ffe36b"),
  );
  const hasAlmonds = pick([true, true, false]);
  return [
    shape(`M25 14L17 6M39 14l8-8${disc(15, 6, 3)}${disc(49, 6, 3)}`, skin),
    shape("M13 66c0-16 38-16 38 0z", pick(parts.METALS)),
    shape("M16 46l10 11h12l10-11-16 6z", pick(parts.SUITS)),
    shape("M29 44v11q3 2 6 0V44", skin),
    shape(
      pick([
        "M11 25c0-22 42-22 42 0 0 12-13 25-21 25S11 37 11 25z",
        "M13 22C14 4 50 4 51 22l9-3-10 14q-8 16-18 16T14 33L4 19z",
      ]),
      skin,
    ),
    patch(disc(27, 14, 1.5) + disc(34, 13, 2) + disc(39, 16, 1.2), "#14100e30"),
    hasAlmonds ? (mood === "ok" ? almonds : [23, 41].map((x) => eye([x, 29, 5], 0, mood))) : round,
    glare(sitter),
    mouth(sitter),
  ];
}

function mutant(sitter: Sitter) {
  const { pick, mood } = sitter;
  const [skin, growth] = [pick(SLIME), pick(["#e58fb1", "#f08a52", "#b58ce0"])];
  const tentacle = shape("M47 58q11-6 6-15-3-10 8-10-6 3-2 9 6 14-4 22z", growth);
  const spareHead = [shape(disc(54, 47, 7.5), skin), eye([54, 45.5, 3], -1, mood), shape("M52 51h4")];
  return (
    <g transform={pick(["", "matrix(-1 0 0 1 64 0)"])}>
      {[
        shape("M5 66c-2-24 16-20 27-17s25 3 25 17z", pick(parts.SUITS)),
        shape("M25 42v10l4 5 3-4 4 5 3-7v-9M19 27c-12-8-9 10 0 9", skin),
        pick([tentacle, spareHead]),
        shape("M18 27q-4-12 7-13C28 0 53 5 48 22q-3 6-2 11c6 20-31 23-29 4z", skin),
        shape("M21 15l-4-6M24 13l-1-7"),
        line("M19 21l11-5M22 17l2 5M26 15l2 5", INK, 1),
        line(disc(43, 37, 2) + disc(21, 39, 1.5), growth, 2),
        eye([39, 15, 3.6], pick([-1, 1]), mood, "#ffe36b"),
        eye([25, 30, 2.6], 0, mood),
        eye([38, 29, 5.4], -1, mood),
        shape(`${brows(sitter)}M30 35v1M33 36v1`),
        mouth(sitter),
      ]}
    </g>
  );
}

function beast(sitter: Sitter) {
  const { pick, mood } = sitter;
  const fur = pick(FURS);
  const jaws = {
    friendly: [shape("M29 43v4q3 4 6 0v-4z", "#f07f8f"), shape("M23 40q4 6 9 1 5 5 9-1")],
    neutral: [shape("M24 43q8-3 16 0"), shape("M24 43l1-6 3 5zM40 43l-1-6-3 5z", WHITE)],
    hostile: [
      shape("M21 39q11 3 22 0-1 12-11 12T21 39z", "#5c1216"),
      shape("M22 39l3 8 3-7h8l3 7 3-8z", WHITE),
    ],
  };
  return [
    shape("M0 66l3-11 4 1 3-9h44l3 9 4-1 3 11z", fur),
    patch("M18 48h28l-5 11-4-2-5 8-5-8-4 2z", "#ffffff44"),
    pick([
      shape("M20 22Q3 19 8 2q4 11 18 11M44 22Q61 19 56 2q-4 11-18 11", "#e8dab0"),
      [shape("M14 26L10 3l18 10M50 26l4-23-18 10", fur), patch("M16 19l-2-10 8 5M48 19l2-10-8 5", "#f0a0a0")],
      [shape(disc(15, 15, 8) + disc(49, 15, 8), fur), patch(disc(15, 15, 4) + disc(49, 15, 4), "#f0a0a0")],
    ]),
    shape(
      "M26 12l2-5 4 4 4-4 2 5q12 2 13 14l6 6-5 1 4 8-7-1 1 7-7-1q-11 11-22 0l-7 1 1-7-7 1 4-8-5-1 6-6q1-12 13-14z",
      fur,
    ),
    patch("M20 41c0-15 24-15 24 0 0 13-24 13-24 0z", "#fff3dc88"),
    eye([24, 27, 3.8], 0.5, mood, "#ffe36b"),
    eye([40, 27, 3.8], -0.5, mood, "#ffe36b"),
    glare(sitter),
    jaws[mouthTemper(sitter)],
    shape("M28 33h8q0 3-4 5-4-2-4-5zM32 38v2", INK),
  ];
}

export const CREATURES = { robot, computer, alien, mutant, beast };
