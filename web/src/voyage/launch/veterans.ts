import type { Veteran } from "../../api";
import { stored } from "../../ui";

/** As many as the server takes. */
const MOST_VETERANS = 12;

/** The survivors of the voyages that this browser has seen to their end, the latest last. */
export const veterans = stored<Veteran[]>("veterans", []);

export function remember(survivors: Veteran[]): void {
  const isAmongThem = ({ name, ship }: Veteran) =>
    survivors.some((each) => each.name === name && each.ship === ship);
  veterans.value = [...veterans.peek().filter((each) => !isAmongThem(each)), ...survivors].slice(
    -MOST_VETERANS,
  );
}
