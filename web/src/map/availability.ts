import { effect } from "@preact/signals";
import { isSpaceMan, view } from "../api";
import { onStage } from "../stage/availability";
import { showPanel } from "../table/panels";

export const mapAvailable = (): boolean => isSpaceMan.value || view.value.maps.length > 0;

// A player who is put on a map is turned to it, unless they are typing or looking at a scene.
let before: boolean | undefined;
effect(() => {
  const now = view.value && mapAvailable();
  if (now && before === false && !onStage() && !document.activeElement?.matches("input, textarea"))
    showPanel("map");
  before = now;
});
