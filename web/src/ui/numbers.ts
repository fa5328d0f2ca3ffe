/** A number of nought or more, with a decimal point or comma. "1,000" could mean two things, so it doesn't match. */
export const DECIMAL = String.raw`\s*(\d+[.,]?|\d*\.\d+|\d*,\d{1,2})\s*`;

/** NaN for anything but a plain number: no part of what was typed is dropped. */
export const typedDecimal = (text: string) =>
  new RegExp(`^${DECIMAL}$`).test(text) ? Number(text.replace(",", ".")) : Number.NaN;
