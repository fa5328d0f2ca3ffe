/** A field that two people changed in different ways. */
export interface Clash {
  path: string[];
  theirs: unknown;
}

type Fields = Record<string, unknown>;

export const alike = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const hasFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const valueAt = (whole: unknown, path: string[]) =>
  path.reduce((inner, key) => (inner as Fields)[key], whole);

export function withValue<T>(whole: T, [key, ...rest]: string[], value: unknown): T {
  return key === undefined
    ? (value as T)
    : { ...whole, [key]: withValue((whole as Fields)[key], rest, value) };
}

/** Both sets of changes to `base`. Where they clash, `mine` stands, and the clash is listed. */
export function merged<T>(base: T, mine: T, theirs: T): { value: T; clashes: Clash[] } {
  const clashes: Clash[] = [];
  function merge(base: unknown, mine: unknown, theirs: unknown, path: string[]): unknown {
    if (alike(mine, base) || alike(mine, theirs)) return theirs;
    if (alike(theirs, base)) return mine;
    if (hasFields(base) && hasFields(mine) && hasFields(theirs))
      return Object.fromEntries(
        Object.keys(theirs).map((key) => [key, merge(base[key], mine[key], theirs[key], [...path, key])]),
      );
    if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
      // What one side only added to a list goes on the end of the other's.
      const extended = (list: unknown[], longer: unknown[]) =>
        alike(longer.slice(0, base.length), base) && [...list, ...longer.slice(base.length)];
      const both = extended(mine, theirs) || extended(theirs, mine);
      if (both) return both;
    }
    clashes.push({ path, theirs });
    return mine;
  }
  return { value: merge(base, mine, theirs, []) as T, clashes };
}
