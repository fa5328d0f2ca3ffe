import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";

export const dockShelf = signal<HTMLElement | null>(null);

/** Puts its children in the dock, within reach of the thumb, from anywhere on the table screen. */
export function InDock({ children }: { children: ComponentChildren }) {
  return dockShelf.value && createPortal(children, dockShelf.value);
}
