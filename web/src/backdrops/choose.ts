/** Reads a place and a mood from a scene's words. The first line is its title. */

// For each place: the words that name it, and those that hint at it. Plurals count too.
// The server reads the same list, so that the Space Man's ideas suit the backdrop.
import PLACES from "../../../src/drifting/table/campaign/place_words.json";

const MOOD_WORDS = {
  alert: "red alert|alarm|klaxon|siren|self-destruct|lights (?:turn|go|are) red|red lamp|mayday",
  fire: "(?:on|catches|caught) fire|^(?:the )?fire|ablaze|in flames|inferno",
  dark: "(?<!into the )dark|darkness|pitch.black|blackout|power cut|unlit|lights (?:go|are going|goes|went|are|have gone) out|lights fail",
  cold: "(?:is|so|very|bitterly) cold|cold store|freezing|frozen|frost|icicle|icy|blizzard|heating is off",
  fog: "fog|foggy|mist|misty|smoke|steam|haze|fumes",
  celebration:
    "(?<!boarding |landing |search |rescue |raiding )party|celebration|celebrate|festival|carnival|wedding|feast|confetti|bunting|victory",
};

/** "cabin" is the room for words that fit nowhere. */
export type Place = keyof typeof PLACES | "cabin";
export type Mood = keyof typeof MOOD_WORDS;

const TITLE_WEIGHT = 4;
const NAME_WEIGHT = 2;

/** Each word counts once, however often it is said. */
const count = (pattern: string, text: string) =>
  new Set(text.toLowerCase().match(new RegExp(`\\b(?:${pattern})(?=s?\\b)`, "g"))).size;

function score(pattern: string, words: string) {
  const [title = "", ...text] = words.split("\n");
  return TITLE_WEIGHT * count(pattern, title) + count(pattern, text.join(" "));
}

/** The key that scores most, or the first of equals, if any scores at all. */
function best<Key extends string, Value>(table: Record<Key, Value>, scoreOf: (value: Value) => number) {
  const scored = (Object.keys(table) as Key[]).map((key) => ({ key, points: scoreOf(table[key]) }));
  return scored.filter(({ points }) => points).sort((a, b) => b.points - a.points)[0]?.key;
}

export function choosePlace(words: string, kind?: string | null): Place {
  const asked = kind?.trim().toLowerCase() ?? "";
  if (Object.keys(PLACES).includes(asked)) return asked as Place;
  return (
    best(PLACES, ({ names, hints }) => NAME_WEIGHT * score(names, words) + score(hints, words)) ?? "cabin"
  );
}

export const chooseMood = (words: string): Mood | undefined =>
  best(MOOD_WORDS, (pattern) => score(pattern, words));
