import { useMemo } from "preact/hooks";
import { usePicture } from "../pictures/fetching";
import { CREATURES } from "./portraits/creatures";
import { INK, type Mood } from "./portraits/features";
import { HUMANS } from "./portraits/humans";
import { WALLS_BY_SIDE } from "./portraits/parts";
import { unspecifiedFace } from "./portraits/unspecified";
import { picker } from "./seeded";
import { classes } from "./words";

const DRAWINGS = { ...HUMANS, ...CREATURES };
const TEMPERS = { crew: "friendly", ally: "friendly", bystander: "neutral", enemy: "hostile" } as const;

export type FaceKind = keyof typeof DRAWINGS;
export const FACE_KINDS = Object.keys(DRAWINGS) as FaceKind[];

interface PortraitProps {
  seed: number | string;
  face?: FaceKind | null;
  /** An uploaded portrait, in place of the drawn face. */
  picture?: string | null;
  /** Sets the expression and the ground, and leaves the features as they are. */
  side?: keyof typeof TEMPERS;
  /** With no `face`, a baddie is a brute, an alien or a robot. With no `side`, it is an enemy. */
  baddie?: boolean;
  /** With no `face`, a name that says what someone is decides it. */
  name?: string;
  /** "down" shuts the eyes, and "dead" crosses them out. */
  mood?: Mood;
  size?: string;
}

/** A face, uploaded or drawn from a seed. It is decoration: put the name beside it. */
export function Portrait({
  seed,
  face,
  picture,
  baddie = false,
  side = baddie ? "enemy" : "crew",
  name = "",
  mood = "ok",
  size,
}: PortraitProps) {
  const address = usePicture(picture);
  const [wall, features] = useMemo(() => {
    const pick = picker(seed);
    const wall = pick(WALLS_BY_SIDE[side]);
    const sitter = { pick, mood, temper: TEMPERS[side] };
    return [wall, face ? DRAWINGS[face](sitter) : unspecifiedFace(sitter, name, baddie)] as const;
  }, [seed, face, side, mood, name, baddie]);
  return (
    <svg class={classes("portrait", mood)} style={{ "--size": size }} viewBox="0 0 64 64" aria-hidden="true">
      <path d="M0 0h64v64H0z" fill={wall} />
      <circle cx="32" cy="30" r="27" fill="#fff" opacity="0.09" />
      {address === null ? (
        <g stroke={INK} stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
          {features}
        </g>
      ) : (
        // A tall picture is cut at its foot, since a head is near the top.
        <image href={address} width="64" height="64" preserveAspectRatio="xMidYMin slice" />
      )}
    </svg>
  );
}
