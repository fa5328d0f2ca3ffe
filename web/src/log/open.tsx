import type { LogEntry } from "../api";
import { lazy, openSheet } from "../ui";

const LongPost = lazy(async () => (await import("./Posts")).LongPost);
const Correction = lazy(async () => (await import("./Posts")).Correction);

export const openLongPost = () => openSheet((close) => <LongPost close={close} />);
export const openCorrection = (entry: LogEntry) =>
  openSheet((close) => <Correction entry={entry} close={close} />);
