import * as parts from "./portrait-parts";
import { classes } from "./words";

const INK = "#14100e";
const WHITE = "#f7f2e2";

type Pick = <T>(from: readonly T[]) => T;
type Mood = "ok" | "down" | "dead";

/** The same seed gives the same choices in every browser. */
function picker(seed: number | string): Pick {
  let state = 0;
  for (const letter of `${seed}`) state = Math.imul(state, 31) + letter.charCodeAt(0);
  return (from) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return from[((mixed ^ (mixed >>> 15)) >>> 0) % from.length] as (typeof from)[number];
  };
}

const shape = (d: string, fill = "none") => <path d={d} fill={fill} />;

function eye([x, y, r]: readonly [number, number, number], glance: number, mood: Mood, colour = WHITE) {
  if (mood === "dead") return shape(`M${x - 2} ${y - 2}l4 4m0-4l-4 4`);
  if (mood === "down") return shape(`M${x - r} ${y}q${r} 3 ${2 * r} 0`);
  return (
    <>
      <circle cx={x} cy={y} r={r} fill={colour} stroke-width="1" />
      <circle cx={x + glance} cy={y} r={r / 2.2} fill={INK} stroke="none" />
    </>
  );
}

function human(pick: Pick, mood: Mood, brute = false) {
  const [skin, hair, suit] = [pick(parts.SKINS), pick(parts.HAIRS), pick(parts.SUITS)];
  const [behind, fringe] = pick(parts.HAIRDOS);
  const glance = pick([-1, 0, 0, 1]);
  const extra = pick(["", "", "hat", "hat", "glasses", "patch", "helmet", "headset", "goggles", "plaster"]);
  return (
    <>
      {shape(behind, hair)}
      {shape(brute ? parts.WIDE_SHOULDERS : parts.SHOULDERS, brute ? "#3c4246" : suit)}
      {shape(
        brute ? "M8 52l-2-9 8 4M56 52l2-9-8 4M14 48l30 18" : pick(parts.COLLARS),
        brute ? WHITE : "none",
      )}
      {shape("M27 42v8q5 5 10 0v-8M20 27c-7-2-6 9 0 8M44 27c7-2 6 9 0 8", skin)}
      {shape(pick(brute ? parts.BRUTE_HEADS : parts.HEADS), skin)}
      {shape(pick([...parts.BEARDS, "", "", "", "", "", ""]), hair)}
      {extra === "hat" ? shape(pick(parts.HATS), suit) : shape(fringe, hair)}
      {eye([26, 29, 3], glance, mood)}
      {eye([38, 29, 3], glance, mood)}
      {shape(pick(brute ? parts.SCOWLS : parts.BROWS) + pick(parts.NOSES))}
      {pick([true, false, brute]) ? shape(pick(parts.GRINS), WHITE) : shape(pick(parts.MOUTHS))}
      {brute && shape("M22 33l3 7m-4-4l4-2m-3 5l4-2")}
      {extra === "glasses" && shape("M21 25h10v8H21zM33 25h10v8H33zM31 28h2", "#bfe9ff44")}
      {extra === "patch" && shape("M34 26h8v4q-4 6-8 0zM20 20l25 9", INK)}
      {extra === "goggles" && shape("M19 19h26M22 15h9v7h-9zM33 15h9v7h-9z", "#55dcc8")}
      {extra === "headset" && shape("M14 26h5v10h-5zM17 36l2 6h4", "#c9c2aa")}
      {extra === "plaster" && shape("M37 35l6-2 1 3-6 2z", WHITE)}
      {extra === "helmet" && (
        <g stroke="#cdeef2">
          {shape("M20 51a25 25 0 1124 0M14 22q3-8 10-11", "#bfe9ff22")}
          {shape("M19 51h26v4H19z", "#7f98ad")}
        </g>
      )}
    </>
  );
}

function alien(pick: Pick, mood: Mood) {
  const [skin, glance, white] = [pick(parts.ALIEN_SKINS), pick([-1, 0, 1]), pick([WHITE, "#ffe36b"])];
  return (
    <>
      {shape(pick(parts.FEELERS), skin)}
      {shape(parts.SHOULDERS, pick([skin, ...parts.SUITS]))}
      {shape("M27 42v9q5 4 10 0v-9", skin)}
      {shape(pick(parts.ALIEN_HEADS), skin)}
      {pick<readonly (readonly [number, number, number])[]>(parts.ALIEN_EYES).map((at) =>
        eye(at, glance, mood, white),
      )}
      {shape(pick(parts.FANGS), WHITE)}
    </>
  );
}

function robot(pick: Pick, mood: Mood) {
  const [metal, lamp] = [pick(parts.METALS), pick(["#ff6b57", "#55dcc8", "#ffb547"])];
  return (
    <>
      {shape(pick(parts.AERIALS), lamp)}
      {shape("M27 44h10v10H27zM9 66l4-13h38l4 13zM26 58h12v8H26z", metal)}
      {shape(pick(parts.ROBOT_HEADS), metal)}
      {shape(pick(["M20 23h24v11H20z", ""]), "#4d5c61")}
      {pick<readonly (readonly [number, number, number])[]>(parts.ALIEN_EYES).map((at) =>
        eye(at, 0, mood, lamp),
      )}
      {shape(pick(parts.GRILLES))}
    </>
  );
}

const brute = (pick: Pick, mood: Mood) => human(pick, mood, true);
const SPECIES = { human, brute, alien, robot };
const GIVEAWAYS = [
  [/(robot|\bbot|droid|drone|turret|computer)s?\b|\bAI\b/i, "robot"],
  [/\b(alien|beast|blob|creature|monster|native|thing)s?\b/i, "alien"],
] as const;

interface PortraitProps {
  seed: number | string;
  baddie?: boolean;
  /** Where it says what someone is, the face agrees; otherwise the seed decides. */
  name?: string;
  /** "down" shuts the eyes, and "dead" crosses them out. */
  mood?: Mood;
  size?: string;
}

/** A face drawn from a seed. It is decoration: put the name beside it. */
export function Portrait({ seed, baddie, name = "", mood = "ok", size }: PortraitProps) {
  const pick = picker(seed);
  const wall = pick(baddie ? parts.BADDIE_WALLS : parts.WALLS);
  const drawn = pick(baddie ? (["brute", "alien", "robot"] as const) : (["human"] as const));
  const species = GIVEAWAYS.find(([words]) => words.test(name))?.[1] ?? drawn;
  return (
    <svg class={classes("portrait", mood)} style={{ "--size": size }} viewBox="0 0 64 64" aria-hidden="true">
      <path d="M0 0h64v64H0z" fill={wall} />
      <circle cx="32" cy="30" r="27" fill="#fff" opacity="0.09" />
      <g stroke={INK} stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
        {SPECIES[species](pick, mood)}
      </g>
    </svg>
  );
}
