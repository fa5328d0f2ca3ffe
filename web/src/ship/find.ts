import { view } from "../api";
import { openCharacter } from "../crew/open";
import { showPanel } from "../table/panels";
import { openedThing } from "./carrying";

/** Shows a thing where it is: on its holder's sheet, or on the ship's. */
export function openThing(id: string): void {
  const holder = view.peek().carried.find(({ things }) => things.some((each) => each.id === id));
  openedThing.value = id;
  if (holder) openCharacter(holder.who);
  else showPanel("ship");
}
