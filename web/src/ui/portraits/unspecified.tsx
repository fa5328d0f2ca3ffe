/** The faces of people who have no `face`. Stored characters wear them, so what a seed draws must never change. */
import { type Eye, eye, INK, type Sitter, shape, WHITE } from "./features";
import * as parts from "./parts";

function human({ pick, mood, temper }: Sitter, brute = false) {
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
      {shape(pick(temper === "hostile" ? parts.SCOWLS : parts.BROWS) + pick(parts.NOSES))}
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

function alien({ pick, mood }: Sitter, fanged: boolean) {
  const [skin, glance, white] = [pick(parts.ALIEN_SKINS), pick([-1, 0, 1]), pick([WHITE, "#ffe36b"])];
  return (
    <>
      {shape(pick(parts.FEELERS), skin)}
      {shape(parts.SHOULDERS, pick([skin, ...parts.SUITS]))}
      {shape("M27 42v9q5 4 10 0v-9", skin)}
      {shape(pick(parts.ALIEN_HEADS), skin)}
      {pick<readonly Eye[]>(parts.ALIEN_EYES).map((at) => eye(at, glance, mood, white))}
      {shape(pick(fanged ? parts.FANGS : parts.GRINS), WHITE)}
    </>
  );
}

function robot({ pick, mood }: Sitter) {
  const [metal, lamp] = [pick(parts.METALS), pick(["#ff6b57", "#55dcc8", "#ffb547"])];
  return (
    <>
      {shape(pick(parts.AERIALS), lamp)}
      {shape("M27 44h10v10H27zM9 66l4-13h38l4 13zM26 58h12v8H26z", metal)}
      {shape(pick(parts.ROBOT_HEADS), metal)}
      {shape(pick(["M20 23h24v11H20z", ""]), "#4d5c61")}
      {pick<readonly Eye[]>(parts.ALIEN_EYES).map((at) => eye(at, 0, mood, lamp))}
      {shape(pick(parts.GRILLES))}
    </>
  );
}

const GIVEAWAYS = [
  [/(robot|\bbot|droid|drone|turret|computer)s?\b|\bAI\b/i, "robot"],
  [/\b(alien|beast|blob|creature|monster|native|thing)s?\b/i, "alien"],
] as const;

export function unspecifiedFace(sitter: Sitter, name: string, baddie: boolean) {
  const drawn = sitter.pick(baddie ? (["brute", "alien", "robot"] as const) : (["human"] as const));
  const species = GIVEAWAYS.find(([words]) => words.test(name))?.[1] ?? drawn;
  if (species === "alien") return alien(sitter, !baddie || sitter.temper === "hostile");
  return species === "robot" ? robot(sitter) : human(sitter, species === "brute");
}
