import { useEffect, useState } from "preact/hooks";
import { reason } from "../ui/toast";
import { api, type Call, type CallArgument, type Reply, type Route } from "./http";
import { online } from "./store";

export interface Query<T> {
  /** The latest answer, which stays while a newer question is out. */
  answer?: T;
  error?: string;
  /** The answer belongs to an earlier question. */
  stale: boolean;
}

/**
 * Calls a route whenever the call or `version` changes, and cancels the call before.
 * While the call is null, nothing is asked.
 */
export function useQuery<R extends Route>(
  route: R,
  call: Call<R> | null,
  version?: unknown,
): Query<Reply<R>> {
  const question = JSON.stringify([route, call, version]);
  const [last, setLast] = useState<{ question?: string; answer?: Reply<R>; error?: string }>({});
  useEffect(() => {
    if (!call) return;
    const asking = new AbortController();
    api(route, ...([{ ...call, signal: asking.signal }] as CallArgument<R>)).then(
      (answer) => asking.signal.aborted || setLast({ question, answer }),
      (error) =>
        asking.signal.aborted || setLast(({ answer }) => ({ question, answer, error: reason(error) })),
    );
    return () => asking.abort();
  }, [question, online.value]);
  return { answer: last.answer, error: last.error, stale: last.question !== question };
}
