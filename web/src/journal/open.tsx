import { signal } from "@preact/signals";
import { showPanel } from "../table/panels";

export type JournalTab = "evenings" | "met" | "shown";

export const journalTab = signal<JournalTab>("evenings");
/** The evening that was last asked for. Each asking is a new object, so that it is scrolled to again. */
export const sought = signal<{ id: string } | null>(null);
/** Whether the Space Man is about to end the evening. */
export const ending = signal(false);

function openJournal(): void {
  journalTab.value = "evenings";
  showPanel("journal");
}

export function openEvening(id: string): void {
  sought.value = { id };
  openJournal();
}

export function openEnding(): void {
  ending.value = true;
  openJournal();
}
