import { batch, computed, signal } from "@preact/signals";
import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import { api } from "./http";
import type { Card, FullFrame, LogEntry, PatchFrame, PresenceFrame, TableView, WaitingClaim } from "./types";

export const loaded = signal(false);
/** The table as this seat may see it. Nothing that reads it is drawn until it has `loaded`. */
export const view = signal<TableView>(undefined as never);
export const online = signal(false);
export const claims = signal<WaitingClaim[]>([]);
/** The seats that are connected, and those that are typing; null until the server has said. */
export const presence = signal<PresenceFrame | null>(null);

export const me = computed(() => view.value.me);
export const isSpaceMan = computed(() => me.value.role === "space_man");
export const isWatcher = computed(() => me.value.role === "watcher");
/** The seats of people who play, this one included. */
export const people = computed(() =>
  view.value.seats.filter(({ role, automatic }) => role !== "watcher" && !automatic),
);
export const hasCompany = computed(() => people.value.length > 1);
export const cast = computed(() => view.value.cast);
export const myCards = computed(() => cast.value.filter((one) => one.mine));
export const card = (id: string | null | undefined): Card | undefined =>
  cast.value.find((one) => one.id === id);

export const zoneName = (zone: string) => zone || view.value.table.unnamed_zone;

/** The part of the log that has been loaded, oldest first. */
export const entries = signal<LogEntry[]>([]);
/** The cursor of the page before those, or null at the log's start. */
export const before = signal<string | null>(null);

export const undone = computed(() => {
  const ids = new Set<string>();
  for (const entry of entries.value) {
    if (entry.undoes) ids.add(entry.undoes);
    if (entry.redoes) ids.delete(entry.redoes);
  }
  return ids;
});

/** The entries to draw: without those that an amendment has replaced, or its own taking back and putting back. */
export const visibleEntries = computed(() => {
  const replaced = new Set<string>();
  for (const { echo, undoes, redoes } of entries.value) {
    if (echo && undoes) replaced.add(undoes);
    if (redoes) replaced.delete(redoes);
  }
  return entries.value.filter(
    ({ id, echo, undoes, redoes, lines }) =>
      !replaced.has(id) && !(echo && (undoes || redoes)) && !lines[0]?.corrects,
  );
});

let clockAhead = 0;
/** The server's time, in seconds since 1970. */
export const serverNow = () => Date.now() / 1000 + clockAhead;
export function setServerTime(now: number): void {
  clockAhead = now - Date.now() / 1000;
}

const listeners = new Set<(entry: LogEntry) => void>();
const arrivals = new WeakMap<LogEntry, number>();

/** Hears each entry as it happens, and never an echo or one that is caught up on. It gives the way to stop. */
export function onEntry(listener: (entry: LogEntry) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Whether an entry happened a moment ago, so that its dice should still tumble. */
export const isFresh = (entry: LogEntry) => Date.now() - (arrivals.get(entry) ?? 0) < 1000;

/** The log with some new entries, which may correct earlier posts. */
function withCorrections(earlier: LogEntry[], news: LogEntry[]): LogEntry[] {
  const log = [...earlier, ...news];
  for (const { entry: id, words } of news.flatMap(({ lines }) => lines[0]?.corrects ?? [])) {
    const place = log.findLastIndex((entry) => entry.id === id);
    const post = log[place];
    const line = post?.lines[0];
    if (!line) continue;
    const name = line.emote ? line.text.slice(0, -line.emote.length) : "";
    const corrected = { ...line, text: name + words, emote: line.emote && words, corrected: true };
    log[place] = { ...post, lines: [corrected] };
  }
  return log;
}

export function applyFull(frame: FullFrame): void {
  batch(() => {
    view.value = frame.view;
    entries.value = frame.continues ? withCorrections(entries.value, frame.entries) : frame.entries;
    if (!frame.continues) before.value = frame.before;
    loaded.value = true;
  });
}

export function applyUpdate(frame: PatchFrame): void {
  // What the patch leaves alone keeps its identity, and so needn't be drawn again.
  const next = immutableJSONPatch<TableView>(view.value, frame.patch as JSONPatchDocument);
  const news = frame.entries.filter((entry) => !entry.echo);
  for (const entry of news) arrivals.set(entry, Date.now());
  batch(() => {
    view.value = next;
    if (frame.entries.length) entries.value = withCorrections(entries.value, frame.entries);
  });
  for (const entry of news) for (const listener of listeners) listener(entry);
}

export async function loadOlder(): Promise<void> {
  const cursor = before.value;
  if (!cursor) return;
  const page = await api("GET ~/log", { query: { before: cursor } });
  if (before.value !== cursor) return; // a reconnect replaced the log meanwhile
  batch(() => {
    entries.value = [...page.entries, ...entries.value];
    before.value = page.next;
  });
}
