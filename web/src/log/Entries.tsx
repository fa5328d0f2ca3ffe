import { Fragment } from "preact";
import { type LogEntry, entries as loaded, visibleEntries } from "../api";
import { Entry } from "./Entry";
import { lastSeen } from "./unread";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

const minuteOf = (entry?: LogEntry) => entry && Math.floor(entry.at / 60);
const dayOf = (entry?: LogEntry) => entry && new Date(entry.at * 1000).toDateString();

/** The last seen may be one that isn't drawn, such as a correction. */
function lastShown(shown: LogEntry[]): string | undefined {
  if (!lastSeen.value || shown !== visibleEntries.value) return undefined;
  const seen = loaded.value.slice(0, loaded.value.findLastIndex(({ id }) => id === lastSeen.value) + 1);
  return seen.findLast((entry) => shown.includes(entry))?.id;
}

/** Entries, with the time and the date wherever they change. */
export function Entries({ entries }: { entries: LogEntry[] }) {
  const lastRead = lastShown(entries);
  return entries.map((entry, index) => {
    const earlier = entries[index - 1];
    const at = minuteOf(entry) !== minuteOf(earlier) && new Date(entry.at * 1000);
    return (
      <Fragment key={entry.id}>
        {earlier && earlier.id === lastRead && <p class="log-unread label ruled">New since you left</p>}
        {at && dayOf(entry) !== dayOf(earlier) && <p class="log-day label ruled">{DAY.format(at)}</p>}
        {at && (
          <time class="log-time" dateTime={at.toISOString()}>
            {TIME.format(at)}
          </time>
        )}
        <Entry entry={entry} />
      </Fragment>
    );
  });
}
