import type { NewVoyageTable } from "../../api";
import { lazy, openSheet } from "../../ui";

const LaunchSheet = lazy(async () => (await import("./LaunchSheet")).LaunchSheet);

/** The sheet stays open if this rejects. */
export type Launcher = (launch: Omit<NewVoyageTable, "player">) => Promise<unknown>;

export function openLaunch(onLaunch: Launcher): void {
  openSheet((close) => <LaunchSheet onLaunch={onLaunch} close={close} />);
}
