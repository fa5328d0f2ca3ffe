import { type Signal, signal } from "@preact/signals";

const storageKey = (name: string) => `drift:${location.pathname}:${name}`;

/** A signal that this browser remembers, and that other tabs follow. Where storage is refused it lasts until reload. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = storageKey(name);
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const value = signal(read());
  let saved = value.peek();
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = read();
    value.value = saved;
  });
  value.subscribe((now) => {
    if (now === saved) return;
    saved = now;
    try {
      if (now === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(now));
    } catch {}
  });
  return value;
}

/** At a table, the address names the seat. */
const draftKey = (name: string) => `draft:${location.hash}:${name}`;
const drafts = new Map<string, Signal<unknown>>();

/**
 * Unfinished work of this seat, which outlives Back and a reload. It is null while there is none: set it so once the
 * work is saved or thrown away. One name always gives one signal, so a component may call this as it draws.
 */
export function storedDraft<T>(name: string): Signal<T | null> {
  const key = draftKey(name);
  if (!drafts.has(key)) drafts.set(key, stored(key, null));
  return drafts.get(key) as Signal<T | null>;
}

/** Throws away all of this seat's. */
export function forgetDrafts(): void {
  for (const draft of drafts.values()) draft.value = null;
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(storageKey(draftKey("")))) localStorage.removeItem(key);
  } catch {}
}
