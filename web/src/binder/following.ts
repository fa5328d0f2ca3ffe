import { signal } from "@preact/signals";
import { openEvening } from "../journal/open";
import { chosenMap } from "../map/current";
import { openThing } from "../ship/find";
import { openShown } from "../stage/open";
import { showPanel } from "../table/panels";
import type { Kind } from "./kinds";
import { openPage, type Place } from "./open";

/** The person or encounter whose card lies over the foot of the binder. */
export const peeked = signal<{ kind: "person" | "encounter"; id: string } | null>(null);

/** Goes where a link or a search's hit leads. */
export function follow(
  { kind, id }: { kind: Kind; id: string },
  within?: Pick<Place, "anchor" | "words">,
): void {
  switch (kind) {
    case "page":
      openPage(id, within);
      break;
    case "person":
    case "encounter":
      peeked.value = peeked.value?.id === id ? null : { kind, id };
      break;
    case "map":
      chosenMap.value = id;
      showPanel("map");
      break;
    case "thing":
      openThing(id);
      break;
    case "evening":
      openEvening(id);
      break;
    case "met":
      showPanel("journal");
      break;
    case "shown":
      openShown(id);
  }
}
