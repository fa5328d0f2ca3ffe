import { signal } from "@preact/signals";
import { showPanel } from "../table/panels";

/** The panel's tab, and whatever is unfolded there: a person, a character or an encounter, by id. */
export const unfolded = signal<{ tab: "people" | "encounters"; id?: string }>({ tab: "people" });

export function openPerson(id?: string): void {
  unfolded.value = { tab: "people", id };
  showPanel("people");
}

export function openEncounter(id?: string): void {
  unfolded.value = { tab: "encounters", id };
  showPanel("people");
}
