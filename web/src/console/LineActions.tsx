import type { LogEntry } from "../api";

/** Amending and rerolling, under a log entry that has dice. */
export function LineActions(_: { entry: LogEntry }) {
  return null;
}
