import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";

const spoken = signal<{ key: number; text: string }[]>([]);
let count = 0;

/** Says something to screen readers. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-9), { key: ++count, text }];
}

/** A modal dialog silences the page behind it, so the page and each sheet have one of these. */
export function Announcer() {
  const before = useRef(count).current;
  return (
    <div class="sr-only announcer" aria-live="polite">
      {spoken.value.map(({ key, text }) => key > before && <p key={key}>{text}</p>)}
    </div>
  );
}
