import { signal } from "@preact/signals";
import { announce } from "./announce";
import { Overlay } from "./Overlay";
import type { Tone } from "./words";

const toasts = signal<{ text: string; tone: Tone }[]>([]);

export function toast(text: string, tone: Tone = "teal"): void {
  const added = { text, tone };
  toasts.value = [...toasts.peek().filter((other) => other.text !== text), added].slice(-3);
  announce(text);
  const readingTime = 2500 + 55 * text.length;
  setTimeout(() => {
    toasts.value = toasts.value.filter((other) => other !== added);
  }, readingTime);
}

export const reason = (error: unknown) => (error instanceof Error ? error.message : String(error));
export const toastError = (error: unknown) => toast(reason(error), "red");

/** For when what had failed has now worked. */
export function clearErrorToasts(): void {
  toasts.value = toasts.peek().filter(({ tone }) => tone !== "red");
}

export function Toasts() {
  const newest = toasts.value.at(-1);
  if (!newest) return null;
  return (
    <Overlay key={newest}>
      <div class="toasts stack tight">
        {toasts.value.map(({ text, tone }) => (
          <p key={text} class={`toast notice ${tone}`}>
            {text}
          </p>
        ))}
      </div>
    </Overlay>
  );
}
