import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Suggestions, useQuery } from "../api";

const known = signal<Suggestions | undefined>(undefined);

/** They never change, so they are asked for until they have come once. */
export function useSuggestions(): Suggestions | undefined {
  const { answer } = useQuery("GET ~/characters/suggestions", known.value ? null : {});
  useEffect(() => {
    if (answer) known.value = answer;
  }, [answer]);
  return known.value;
}
