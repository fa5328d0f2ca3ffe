import { type Choose, picker, seeded } from "../ui";

/** The choices that vary one drawing. */
export interface Dice {
  pick: Choose;
  between(least: number, most: number): number;
}

export function dice(seed: number | string): Dice {
  const next = seeded(seed);
  return {
    pick: picker(next()),
    between: (least, most) => least + ((next() % 1000) * (most - least)) / 1000,
  };
}
