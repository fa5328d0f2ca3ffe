import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, type Card, cast, online, type Roster, view } from "../api";
import { toastError } from "../ui";

const roster = signal<Roster | undefined>(undefined);

export const rosterEdition = computed(() =>
  ["people", "offstage", "encounters"].map((part) => view.value.editions[part]).join(),
);

let fetched: string | undefined;
let requests = 0;

export async function fetchRoster(): Promise<Roster> {
  const request = ++requests;
  fetched = rosterEdition.peek();
  try {
    const latest = await api("GET ~/people");
    if (request === requests) roster.value = latest;
    return latest;
  } catch (error) {
    fetched = undefined;
    throw error;
  }
}

/** The panel and all of a page's cues share one copy. */
export function useRoster(): Roster | undefined {
  useEffect(() => {
    if (online.value && fetched !== rosterEdition.value) fetchRoster().catch(toastError);
  }, [rosterEdition.value, online.value]);
  return roster.value;
}

/** Carries out a command that makes one person or encounter, and gives the id of what it made. */
export async function made(kind: keyof Roster, making: () => Promise<unknown>): Promise<string | undefined> {
  const before = new Set((await fetchRoster())[kind].map(({ id }) => id));
  if (!(await making())) return;
  return (await fetchRoster())[kind].find(({ id }) => !before.has(id))?.id;
}

export const cardOf = (person: string): Card | undefined =>
  cast.value.find(({ backstage }) => backstage?.person === person);
