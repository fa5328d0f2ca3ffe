import { me, onEntry } from "../api";
import { showBeside, showPanel, wide } from "../table/panels";
import { lazy, openSheet } from "../ui";
import { heldUp, onStage } from "./availability";

export const SpeakAs = lazy(async () => (await import("./Speaking")).SpeakAs);
export const ShowButton = lazy(async () => (await import("./ShowButton")).ShowButton);
export const BeingShown = lazy(async () => (await import("./ShowButton")).BeingShown);
export const ShownList = lazy(async () => (await import("./Shown")).ShownList);

const Arrival = lazy(async () => (await import("./Shown")).Arrival);
const ShownSheet = lazy(async () => (await import("./Shown")).ShownSheet);

/** Opens a picture or a handout that this seat keeps. */
export function openShown(id: string): void {
  openSheet((close) => <ShownSheet id={id} onClose={close} />);
}

export function Arrivals() {
  const exhibit = me.value.role === "player" && heldUp();
  return exhibit ? <Arrival exhibit={exhibit} /> : null;
}

// A new scene comes to the front, but not over somebody's typing or the Space Man's page.
onEntry(({ lines }) => {
  if (!onStage() || !lines.some(({ what }) => what === "staged")) return;
  if (wide.value) showBeside("stage");
  else if (me.value.role === "player" && !document.activeElement?.matches("input, textarea"))
    showPanel("stage");
});
