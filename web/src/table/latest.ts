import { effect, signal } from "@preact/signals";
import { card, isSpaceMan, type Line, type LogEntry, onEntry, view } from "../api";
import { storyRunning } from "../story/availability";
import { isShown } from "./panels";

const READING_MS = 20_000;

/** Lines that count as a result although they have no die and no bad tone. */
const QUIET_NEWS = ["rolls_blind", "knocked_out", "waking", "awake", "breathes"];
/** What the crew are given, which a phone would otherwise show only in another tab. */
const TAKINGS = ["gained", "gained_cargo", "handed", "loots", "paid"];
/** All that the entry of a plain task holds. */
const OF_A_TASK = ["tries_task", "rolled", "rolls_blind", "claim_allowed", "claim_denied"];

const isNews = ({ roll, speaker, tone, what }: Line) =>
  roll ||
  speaker ||
  tone === "bad" ||
  QUIET_NEWS.includes(what) ||
  (TAKINGS.includes(what) && !isSpaceMan.value);
const isTask = ({ lines }: LogEntry) => lines.every(({ what }) => OF_A_TASK.includes(what));
const isOwn = ({ lines }: LogEntry) => lines.some(({ who }) => card(who)?.mine);
const ownRollIsOpen = () =>
  view.value.rolls.some(({ throws }) => throws.some(({ who, waiting }) => !waiting && card(who)?.mine));

/** An entry and, where it is this seat's own roll, how the others who rolled after it did. */
export const latest = signal<{ entry: LogEntry; others: Line[] } | null>(null);
let shownAt = 0;
let rollsWaited = false;

function follow(entry: LogEntry): void {
  const { lines } = entry;
  const shown = latest.value;
  // A result gives way once it has had time to be read, and nobody else has still to roll.
  const expired = Date.now() - shownAt > READING_MS && !rollsWaited;
  if (!entry.undoes && !entry.redoes && !lines.some(isNews)) {
    // A fight or a scene needs the room at once, and an old result must not pass for that of a new roll.
    if (
      expired ||
      lines.some(({ moment, what }) => moment === "fanfare" || what === "staged") ||
      ownRollIsOpen()
    )
      latest.value = null;
    return;
  }
  shownAt = Date.now();
  if (shown && !expired && isTask(shown.entry) && isOwn(shown.entry) && isTask(entry) && !isOwn(entry)) {
    const earlier = shown.others.filter(({ who }) => !lines.some((line) => line.who === who));
    latest.value = { entry: shown.entry, others: [...earlier, ...lines.filter(({ roll }) => roll)] };
  } else latest.value = { entry, others: [] };
}

onEntry((entry) => {
  const inTheStory = storyRunning() && !entry.lines.some(({ speaker }) => speaker); // it shows its own results
  if (!isShown("log") && !inTheStory) follow(entry);
  // A result from when a person had the chair would otherwise stay under the story.
  if (inTheStory && !latest.value?.entry.lines.some(({ speaker }) => speaker)) latest.value = null;
  rollsWaited = view.value.rolls.length > 0;
});
effect(() => {
  if (isShown("log")) latest.value = null;
});
