const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "long", timeZone: "UTC" });

/** A date such as 2026-12-29 in words. It is the table's own, so no time zone may shift it. */
export const dayOf = (date: string) => DAY.format(new Date(date));

/** The minutes by which this device's clock is ahead of UTC. */
export const utcOffset = () => -new Date().getTimezoneOffset();
