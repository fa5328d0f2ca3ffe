import { computed, signal } from "@preact/signals";
import { isSpaceMan } from "../api";
import { showPanel } from "../table/panels";
import { storedDraft } from "../ui";

/** Somewhere in the binder: a page, or with none the contents. */
export interface Place {
  page: string | null;
  /** The heading to begin at, or else the words. */
  anchor?: string | null;
  words?: string;
  /** How far down it he was when he left. */
  scrolled?: number;
}

const LONGEST_TRAIL = 100;

const lastPage = () => storedDraft<string>("binder-page");
const walked = signal<{ places: Place[]; at: number } | null>(null);

/** The places that Back and Forward go through. It begins where he was before a reload. */
export const trail = computed(() => walked.value ?? { places: [{ page: lastPage().peek() }], at: 0 });
export const place = computed(() => trail.value.places[trail.value.at] as Place);

/** What is typed in the search box. */
export const sought = signal("");
/** True from the search's key being pressed until its box has taken the focus. */
export const searchWanted = signal(false);

function arrive(places: Place[], at: number): void {
  walked.value = { places, at };
  lastPage().value = place.peek().page;
  sought.value = "";
}

export const step = (by: 1 | -1) => arrive(trail.peek().places, trail.peek().at + by);

/** Brings the binder to the front, at a page or with null at its contents. */
export function openPage(page: string | null, within: Pick<Place, "anchor" | "words"> = {}): void {
  const { places, at } = trail.peek();
  const stays = page === place.peek().page && !within.anchor && !within.words;
  const before = places.slice(0, at + 1).slice(-LONGEST_TRAIL);
  if (stays) arrive(places, at);
  else arrive([...before, { page, ...within }], before.length);
  showPanel("binder");
}

function searchOnKey(event: KeyboardEvent): void {
  if (!isSpaceMan.value || document.querySelector("dialog[open]")) return;
  const typing = document.activeElement?.matches("input, textarea, select");
  if (event.ctrlKey || event.metaKey ? event.key !== "k" : event.key !== "/" || typing) return;
  event.preventDefault();
  showPanel("binder");
  searchWanted.value = true;
}

/** Gives a function that stops listening. */
export function listenForSearchKey(): () => void {
  addEventListener("keydown", searchOnKey);
  return () => removeEventListener("keydown", searchOnKey);
}
