import { entries, useAsked } from "../api";

/** Asks the lab again whenever something happens at the table. The fragment never leaves the browser. */
export const useLive = <T>(route: string | null, body?: unknown) =>
  useAsked<T>(route && `/lab/${route}#${entries.value.at(-1)?.id}`, body);
