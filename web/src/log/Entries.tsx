import { Fragment } from "preact";
import type { LogEntry } from "../api";
import { Entry } from "./Entry";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

const minuteOf = (entry?: LogEntry) => entry && Math.floor(entry.at / 60);
const dayOf = (entry?: LogEntry) => entry && new Date(entry.at * 1000).toDateString();

/** Entries, with the time and the date wherever they change. */
export function Entries({ entries }: { entries: LogEntry[] }) {
  return entries.map((entry, index) => {
    const earlier = entries[index - 1];
    const at = minuteOf(entry) !== minuteOf(earlier) && new Date(entry.at * 1000);
    return (
      <Fragment key={entry.id}>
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
