export type Choose = <T>(from: readonly T[]) => T;

/** Whole numbers below 2³², which the same seed repeats in every browser. */
export function seeded(seed: number | string): () => number {
  let state = 0;
  for (const letter of `${seed}`) state = Math.imul(state, 31) + letter.charCodeAt(0);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  };
}

export function picker(seed: number | string): Choose {
  const next = seeded(seed);
  return (from) => from[next() % from.length] as (typeof from)[number];
}
