import { applyFull, applyUpdate } from "../api/store";
import type { Card, Line, LogEntry, PatchFrame, TableView } from "../api/types";

let count = 0;

/** A log entry whose lines are plain, apart from what is given. */
export function entryOf(lines: Partial<Line>[], more: Partial<LogEntry> = {}): LogEntry {
  const plain = { what: "said", text: "", tone: "plain" };
  const filled = lines.map((line) => ({ ...plain, ...line }) as Line);
  return { id: `entry ${++count}`, at: 0, lines: filled, undoes: null, redoes: null, echo: false, ...more };
}

/** Opens a table as a player who has Vex, beside somebody else's Bo. The view holds only what tests read. */
export function sitDown(entries: LogEntry[] = []): void {
  const cast = [
    { id: "vex", mine: true },
    { id: "bo", mine: false },
  ] as Card[];
  const view = { me: { role: "player" }, cast, seats: [], rolls: [] } as unknown as TableView;
  applyFull({ type: "full", view, entries, before: null, continues: false, now: 0 } as Parameters<
    typeof applyFull
  >[0]);
}

export const happen = (entries: LogEntry[], patch: PatchFrame["patch"] = []) =>
  applyUpdate({ entries, patch } as PatchFrame);
