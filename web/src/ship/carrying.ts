import { signal } from "@preact/signals";
import { type Card, type Character, type CounterView, LONGEST_NAME, type ThingView, view } from "../api";

const MOST_GEAR = 100;

/** The id of the thing whose controls are showing. */
export const openedThing = signal("");

export const thingsOf = ({ id }: Card): ThingView[] =>
  view.value.carried.find(({ who }) => who === id)?.things ?? [];

export const soMany = (name: string, quantity: number) =>
  quantity === 1 ? name : `${name} ×${quantity.toLocaleString()}`;

export const counterReading = ({ value, most }: CounterView) => (most ? `${value}/${most}` : `${value}`);

/** A sheet with their things written among its gear, for printing or for taking to another table. */
export function packed(card: Card, sheet: Character): Character {
  const things = thingsOf(card).filter(({ on_sheet }) => !on_sheet);
  const names = things.map(({ name, quantity }) => soMany(name, quantity).slice(0, LONGEST_NAME));
  return { ...sheet, gear: [...(sheet.gear ?? []), ...names].slice(0, MOST_GEAR) };
}
