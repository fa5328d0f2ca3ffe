import { type Signal, signal } from "@preact/signals";

/** A signal that this browser remembers, and that other tabs follow. Where storage is refused it lasts until reload. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `drift:${location.pathname}:${name}`;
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
      localStorage.setItem(key, JSON.stringify(now));
    } catch {}
  });
  return value;
}
