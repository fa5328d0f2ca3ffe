import { useEffect, useState } from "preact/hooks";
import { reason } from "../ui/toast";
import { api, online } from "./store";

interface Asked<T> {
  /** The latest answer, which stays while a newer question is out. */
  answer?: T;
  error?: string;
  /** The answer belongs to an earlier question. */
  stale: boolean;
}

/** Asks this table's route whenever the path or the body changes; a newer question cancels an older one. */
export function useQuery<T>(path: string | null, body?: unknown): Asked<T> {
  const question = JSON.stringify([path, body]);
  const [last, setLast] = useState<{ question?: string; answer?: T; error?: string }>({});
  useEffect(() => {
    if (path === null) return;
    const asking = new AbortController();
    api<T>(path, { body, signal: asking.signal }).then(
      (answer) => asking.signal.aborted || setLast({ question, answer }),
      (error) =>
        asking.signal.aborted || setLast(({ answer }) => ({ question, answer, error: reason(error) })),
    );
    return () => asking.abort();
  }, [question, online.value]);
  return { answer: last.answer, error: last.error, stale: last.question !== question };
}
