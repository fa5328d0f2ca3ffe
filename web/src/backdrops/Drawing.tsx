import { useMemo } from "preact/hooks";
import { chooseMood, choosePlace, type Place } from "./choose";
import { dice } from "./dice";
import { MOOD_LAYERS } from "./moods";
import { VOID } from "./palette";
import { fade, halo } from "./pen";
import * as outdoors from "./scenes/outdoors";
import * as ports from "./scenes/ports";
import * as quarters from "./scenes/quarters";
import * as works from "./scenes/works";
import type { Scene } from "./sets";

const SCENES: Record<Place, Scene> = { ...quarters, ...works, ...ports, ...outdoors };

export interface DrawingProps {
  /** One of the drawn places. With none, or an unknown one, the words choose. */
  kind?: string | null;
  /** The scene's title on the first line, and then its text. */
  words: string;
  seed: number | string;
}

export function Drawing({ kind, words, seed }: DrawingProps) {
  const [place, mood] = [choosePlace(words, kind), chooseMood(words)];
  return useMemo(() => {
    const d = dice(seed);
    return (
      <svg
        viewBox="0 0 400 200"
        preserveAspectRatio="xMidYMid slice"
        stroke-linecap="round"
        stroke-linejoin="round"
        aria-hidden="true"
      >
        {SCENES[place](d)}
        {mood && MOOD_LAYERS[mood](d, !(place in outdoors))}
        {/* The corners and the foot are darkened, so that a title can lie over them. */}
        {halo(200, 90, 300, 190, `${VOID}00`, `${VOID}00`, `${VOID}22`, `${VOID}bb`)}
        {fade("M0 140h400v61H0z", `${VOID}00`, `${VOID}dd`)}
      </svg>
    );
  }, [place, mood, seed]);
}
