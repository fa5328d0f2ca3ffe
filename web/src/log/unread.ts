import { computed, effect, signal } from "@preact/signals";
import { entries, isWatcher, type LogEntry } from "../api";
import { before, loaded, loadOlder } from "../api/store";
import { isShown } from "../table/panels";
import { storedDraft } from "../ui/stored";

/** How many entries are fetched, at most, in looking for what was missed. */
const FURTHEST_BACK = 500;

/** The last entry before this seat's latest absence. The log has a mark after it. */
export const lastSeen = signal<string | null>(null);

const spoken = (entry: LogEntry) => entry.lines.some((line) => line.speaker);

/** The id of the entry up to which this seat has no chat left to read. */
const readUpTo = () => storedDraft<string>("read");
const place = () => entries.value.findLastIndex((entry) => entry.id === readUpTo().value);

/** Chat that came while the log was out of sight, or the phone was away. */
export const unread = computed(() => entries.value.slice(place() + 1).filter(spoken).length);

effect(() => {
  if (!loaded.value || isWatcher.value) return;
  const missedMore = readUpTo().value && place() < 0 && before.value && entries.value.length < FURTHEST_BACK;
  if (missedMore && !isShown("log"))
    loadOlder().catch(() => {}); // the next entry brings another try
  else if (isShown("log") || !unread.value) readUpTo().value = entries.value.at(-1)?.id ?? null;
});
