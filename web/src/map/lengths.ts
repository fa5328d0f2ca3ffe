/** Each unit as people write it, and its metres. */
const UNITS: [RegExp, number][] = [
  [/^(|m|met(re|er)s?)$/, 1],
  [/^(ft|foot|feet|['’′])$/, 0.3048],
  [/^(in|inch|inches|["”″]|''|’’)$/, 0.0254],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(cm|centimet(re|er)s?)$/, 0.01],
  [/^(km|kilomet(re|er)s?)$/, 1000],
];
const LENGTH = /^(\d*[.,]?\d+) ?([^\d]*?)\.?$/;
const FEET_AND_INCHES = /^(\d+) ?(?:ft|foot|feet|['’′])\.? ?(\d+) ?(?:in|inch|inches|["”″]|''|’’)?\.?$/;
/** A thousand to some people, and a decimal to others. */
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3}|\.\d00)$/;

/** A typed length in metres. It throws a sentence for anything that it would have to guess. */
export function typedMetres(typed: string): number {
  const text = typed.normalize("NFC").trim().toLowerCase().replace(/\s+/g, " ");
  const [, feet, inches] = text.match(FEET_AND_INCHES) ?? [];
  if (feet && inches) return typedMetres(`${12 * +feet + +inches} in`);
  const [, digits = "", unit = ""] = text.match(LENGTH) ?? [];
  const number = +digits.replace(",", ".");
  if (THOUSANDS.test(digits)) {
    throw new Error(
      `“${digits}” could be ${digits.replace(/\D/, "")} or ${number}. Type the one that you mean.`,
    );
  }
  const length = number * (UNITS.find(([written]) => written.test(unit))?.[1] ?? 0);
  if (!length) throw new Error("Type a number of metres above 0, such as 1.5, or add a unit, such as 5 ft.");
  return length;
}
