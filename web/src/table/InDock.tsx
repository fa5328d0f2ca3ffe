import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";

export const dockSlot = signal<HTMLElement | null>(null);

/** Puts its children in the dock, within reach of the thumb, from anywhere on the table screen. */
export function InDock({ children }: { children: ComponentChildren }) {
  return dockSlot.value && createPortal(children, dockSlot.value);
}
