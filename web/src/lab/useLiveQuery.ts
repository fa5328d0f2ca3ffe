import { entries, useQuery } from "../api";

/** Asks the lab again whenever something happens at the table. The fragment never leaves the browser. */
export const useLiveQuery = <T>(route: string | null, body?: unknown) =>
  useQuery<T>(route && `/lab/${route}#${entries.value.at(-1)?.id}`, body);
