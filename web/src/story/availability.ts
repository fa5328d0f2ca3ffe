import { computed } from "@preact/signals";
import { cast, isWatcher, myCards, view } from "../api";

const MOST_CREW = 6;

const automatic = computed(() => view.value.seats.some((seat) => seat.automatic));

/** Whether the Space Man is automatic. That includes the wait before a story, and after one. */
export const storyRunning = (): boolean => automatic.value;

/** Whether the table would take a new Crew Member from this seat. It follows the server's `admit_to_story`. */
export function mayEnlist(): boolean {
  if (isWatcher.value) return false;
  if (!storyRunning()) return true;
  const { story } = view.value;
  const living = cast.value.filter(({ kind, state }) => kind === "crew" && state !== "dead");
  const underWay = story && !story.ending;
  return living.length < MOST_CREW && !(underWay && myCards.value.some(({ state }) => state !== "dead"));
}
