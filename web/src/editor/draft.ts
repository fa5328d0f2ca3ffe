import type { Attributes, Character, DraftCheck, Suggestions, Weapon } from "../api";
import { typedDecimal } from "../ui";

export type Range = "long_range" | "max_range";
export type DraftWeapon = Omit<Weapon, Range> & Partial<Record<Range, number | string | null>>;

/** A sheet while it is typed: its lists may hold blanks, and its ranges any text. */
export type Draft = Required<Omit<Character, "id" | "weapons">> & { weapons: DraftWeapon[] };

export interface DraftProps {
  draft: Draft;
  change: (fields: Partial<Draft>) => void;
}

export const newFace = () => Math.floor(Math.random() * 2 ** 31);

export function draftOf({ id: _, ...character }: Character): Draft {
  const lists = { specialties: [], flaws: [], weapons: [], gear: [], experience: [] };
  const rest = {
    name: "",
    armour: 0,
    looks: "",
    background: "",
    face: null,
    picture: null,
    ...lists,
    ...character,
  };
  return { ...rest, kind: character.kind ?? "crew", portrait: character.portrait ?? newFace() };
}

export function blank({ attributes, kind }: Draft, lowest: number): Draft {
  const least = Object.fromEntries(Object.keys(attributes).map((name) => [name, lowest]));
  return draftOf({ kind, attributes: least as unknown as Attributes });
}

const filled = (texts: string[]) => texts.map((text) => text.trim()).filter(Boolean);

/** Text that isn't a number goes as typed, for the server to refuse by name. */
function metres(typed: DraftWeapon[Range]): Weapon[Range] {
  if (typeof typed !== "string") return typed;
  if (!typed.trim()) return null;
  return Number.isNaN(typedDecimal(typed)) ? (typed as never) : typedDecimal(typed);
}

export function finished(draft: Draft): Character {
  return {
    ...draft,
    name: draft.name.trim() || undefined,
    specialties: filled(draft.specialties),
    flaws: filled(draft.flaws),
    gear: filled(draft.gear),
    weapons: draft.weapons.map((weapon) => ({
      ...weapon,
      name: weapon.name.trim() || `${weapon.size} weapon`,
      long_range: metres(weapon.long_range),
      max_range: metres(weapon.max_range),
    })),
  };
}

const same = (one: string) => (other: string) => one.toLowerCase() === other.toLowerCase();

/** A suggestion that isn't on the list yet. */
export function suggest(from: string[], taken: string[]): string {
  const free = from.filter((text) => !taken.some(same(text)));
  return free[Math.floor(Math.random() * free.length)] ?? "";
}

function toppedUp(texts: string[], count: number, from: string[]): string[] {
  const kept = filled(texts).filter((text, index, all) => all.findIndex(same(text)) === index);
  while (kept.length < count) kept.push(suggest(from, kept));
  return kept.slice(0, count);
}

/** Keeps as much of what was typed as a legal sheet can hold. */
export function madeLegal(draft: Draft, check: DraftCheck, suggested: Suggestions): Partial<Draft> {
  return {
    attributes: check.nearest,
    specialties: toppedUp(draft.specialties, check.specialty_count, suggested.specialties),
    flaws: toppedUp(draft.flaws, suggested.flaw_count, suggested.flaws),
  };
}
