import { type Call, entries, type Route, useQuery } from "../api";

/** Asks again whenever something happens at the table. */
export const useLiveQuery = <R extends Route>(route: R, call: Call<R> | null) =>
  useQuery(route, call, entries.value.at(-1)?.id);
