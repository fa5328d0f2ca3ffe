/** The list without the item if it was there, and otherwise with it. */
export const toggled = <T>(list: readonly T[], item: T) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
