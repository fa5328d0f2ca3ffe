import { lazy, openSheet } from "../ui";
import type { Part } from "./VoyageSheet";

const VoyageSheet = lazy(async () => (await import("./VoyageSheet")).VoyageSheet);

export const VoyageArrival = lazy(async () => (await import("./Arrival")).Arrival);
export const ChairStrip = lazy(async () => (await import("./chair/ChairStrip")).ChairStrip);

export function openVoyage(first: Part = "chart"): void {
  openSheet((close) => <VoyageSheet first={first} close={close} />);
}
