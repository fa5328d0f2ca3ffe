import { isSpaceMan, view } from "../api";
import { storyRunning } from "../story/availability";
import { lazy } from "../ui";

export const ShipPanel = lazy(async () => (await import("./ShipPanel")).ShipPanel);
export const Belongings = lazy(async () => (await import("./Belongings")).Belongings);
export const GiveCue = lazy(async () => (await import("./Recipients")).GiveCue);

/** A player has the tab once there is something on it. */
export function shipAvailable(): boolean {
  const { ship, stores, editions } = view.value;
  return !storyRunning() && (isSpaceMan.value || !!ship || stores.hold.length > 0 || !!editions.ledger);
}
