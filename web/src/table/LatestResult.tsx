import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { card, type Line, type LogEntry, onEntry, view } from "../api";
import { Entry } from "../log/Entry";
import { storyRunning } from "../story/availability";
import { Button, classes, LEVEL_NAMES } from "../ui";
import { shortName } from "./Face";
import { isShown } from "./panels";
import "./latest.css";

const READING_MS = 20_000;

/** News that has no die and no bad tone: a blind roll, and whatever takes back bad news. */
const QUIET_NEWS = ["rolls_blind", "knocked_out", "waking", "awake", "breathes"];
/** All that the entry of a plain task holds. */
const OF_A_TASK = ["tries_task", "rolled", "rolls_blind", "claim_allowed", "claim_denied"];

const isNews = ({ roll, speaker, tone, what }: Line) =>
  roll || speaker || tone === "bad" || QUIET_NEWS.includes(what);
const isTask = ({ lines }: LogEntry) => lines.every(({ what }) => OF_A_TASK.includes(what));
const isOwn = ({ lines }: LogEntry) => lines.some(({ who }) => card(who)?.mine);
const ownDieIsInTheAir = () =>
  view.value.rolls.some(({ throws }) => throws.some(({ who, waiting }) => !waiting && card(who)?.mine));

/** An entry and, where it is this seat's own roll, how the others who rolled after it did. */
const latest = signal<{ entry: LogEntry; others: Line[] } | null>(null);
let shownAt = 0;
let rollsWaited = false;

function follow(entry: LogEntry): void {
  const { lines } = entry;
  const shown = latest.value;
  // A result gives way once it has had time to be read, and nobody else has still to roll.
  const spent = Date.now() - shownAt > READING_MS && !rollsWaited;
  if (!entry.undoes && !entry.redoes && !lines.some(isNews)) {
    // A fight needs the room at once, and an old result must not pass for that of a new roll.
    if (spent || lines.some(({ moment }) => moment === "fanfare") || ownDieIsInTheAir()) latest.value = null;
    return;
  }
  shownAt = Date.now();
  if (shown && !spent && isTask(shown.entry) && isOwn(shown.entry) && isTask(entry) && !isOwn(entry)) {
    const earlier = shown.others.filter(({ who }) => !lines.some((line) => line.who === who));
    latest.value = { entry: shown.entry, others: [...earlier, ...lines.filter(({ roll }) => roll)] };
  } else latest.value = { entry, others: [] };
}

onEntry((entry) => {
  const inTheStory = storyRunning() && !entry.lines.some(({ speaker }) => speaker); // it shows its own results
  if (!isShown("log") && !inTheStory) follow(entry);
  rollsWaited = view.value.rolls.length > 0;
});
effect(() => {
  if (isShown("log")) latest.value = null;
});

function Others({ lines }: { lines: Line[] }) {
  return (
    <ul class="row wrap latest-others small" aria-label="The others">
      {lines.map(({ who, roll }) => {
        const one = card(who);
        return (
          one &&
          roll && (
            <li key={who}>
              {shortName(one)}: <b class={classes("toned", roll.level)}>{LEVEL_NAMES[roll.level]}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** On a phone, the last result stays above the dock, so that nobody has to go to the log for it. */
export function LatestResult() {
  const { entry, others = [] } = latest.value ?? {};
  const box = useRef<HTMLElement>(null);
  // Where it doesn't all fit, the outcome matters most. The box shrinks when a turn comes.
  useLayoutEffect(() => {
    const shown = box.current;
    if (!shown) return;
    const resizing = new ResizeObserver(() =>
      shown.scrollTo(0, (shown.querySelector(".entry")?.clientHeight ?? 0) - shown.clientHeight),
    );
    resizing.observe(shown);
    return () => resizing.disconnect();
  }, [entry]);
  if (!entry) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="latest screen row" aria-label="Latest" tabIndex={0} ref={box}>
      <div class="grow">
        <Entry key={entry.id} entry={entry} />
        {others.length > 0 && <Others lines={others} />}
      </div>
      <Button kind="quiet" icon="close" label="Dismiss" onClick={() => (latest.value = null)} />
    </section>
  );
}
