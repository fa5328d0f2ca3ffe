export type Tone = "amber" | "teal" | "blue" | "red" | "grey";
export type Level = "super" | "success" | "fail" | "booboo";

export const LEVEL_NAMES: Record<Level, string> = {
  super: "Super Success",
  success: "Success",
  fail: "Fail",
  booboo: "Boo-Boo",
};

export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
/** A key as words: "knocked_out" gives "knocked out". */
export const spaced = (key: string) => key.replaceAll("_", " ");

/** As in "Ada, Bo and Cy". */
export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

/** As in "Brain + Eyes". */
export const sumOf = (attributes: readonly string[]) => attributes.map(capital).join(" + ");

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);
export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

/** Rounding never makes a risk look impossible or a chance look certain. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  if (share < 1 && share >= 0.995) return ">99%";
  return `${Math.round(share * 100)}%`;
}
