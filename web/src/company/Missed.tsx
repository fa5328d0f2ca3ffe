import { effect, signal } from "@preact/signals";
import { entries, me, online, serverNow, useQuery } from "../api";
import { before, loadOlder } from "../api/store";
import { lastSeen } from "../log/unread";
import { showPanel } from "../table/panels";
import { Button, storedDraft } from "../ui";

/** A glance at another tab is no absence. */
const SHORTEST_ABSENCE_SECONDS = 30;
const MOST_PAGES_BACK = 10;

const inSight = signal(!document.hidden);
addEventListener("visibilitychange", () => (inSight.value = !document.hidden));

/** The entry after which this seat's absence began, until the summary is put away. */
const absence = signal<{ after: string; upTo: string } | null>(null);

let looking = false;
let surelyAway = true; // the page was shut, or the seat had stepped away
effect(() => {
  const seen = storedDraft<string>("seen");
  const [after, latest] = [seen.peek(), entries.value.at(-1)?.id];
  const wasLooking = looking;
  looking = inSight.value && online.value && !me.value.away;
  surelyAway ||= me.value.away;
  if (!looking || !latest) return;
  if (!wasLooking && after && after !== latest) {
    const first = entries.value[entries.value.findLastIndex(({ id }) => id === after) + 1];
    if (surelyAway || serverNow() - (first?.at ?? 0) > SHORTEST_ABSENCE_SECONDS) {
      absence.value = { after, upTo: latest };
      lastSeen.value = after;
    }
  }
  surelyAway = false;
  seen.value = latest;
});

async function showFirstUnread(after: string): Promise<void> {
  const isLoaded = () => entries.value.some(({ id }) => id === after);
  for (let pages = 0; pages < MOST_PAGES_BACK && before.value && !isLoaded(); pages++) await loadOlder();
  absence.value = null;
  showPanel("log");
  requestAnimationFrame(() => document.querySelector(".log .log-unread")?.scrollIntoView({ block: "start" }));
}

export function Missed() {
  const gap = absence.value;
  const { answer, stale } = useQuery("GET ~/missed", gap && { query: { after: gap.after } }, gap?.upTo);
  if (!gap || stale || !answer?.lines.length) return null;
  return (
    <section class="company-missed plate stack tight" aria-label="While you were away">
      <div class="row tight">
        <h2 class="label grow">While you were away</h2>
        <Button kind="quiet" onClick={() => showFirstUnread(gap.after)}>
          Read it all
        </Button>
        <Button kind="quiet" icon="close" label="Put away" onClick={() => (absence.value = null)} />
      </div>
      <ul class="small">
        {answer.lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
