import { useComputed } from "@preact/signals";
import { view } from "../api";
import { lazy } from "../ui";

const IdeaLists = lazy(async () => (await import("./IdeaLists")).IdeaLists);

/** Under a log entry: the Space Man's ideas for its Super Successes and Boo-Boos, if it has any. */
export function Ideas({ entry }: { entry: string }) {
  const offered = useComputed(() => view.value.big_rolls.some((roll) => roll.entry === entry));
  return offered.value ? <IdeaLists entry={entry} /> : null;
}
