import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { hasCompany, isFresh, isSpaceMan, type LogEntry, undone, view } from "../api";
import { Ideas } from "../prompts/Ideas";
import { Badge, Button, classes, lazy } from "../ui";
import { LogLine } from "./LogLine";
import { openCorrection } from "./open";

const AmendButton = lazy(async () => (await import("../console/AmendButton")).AmendButton);

export function Entry({ entry }: { entry: LogEntry }) {
  const struck = useComputed(() => undone.value.has(entry.id)).value;
  const correctable = useComputed(() => hasCompany.value && view.value.correctable.includes(entry.id)).value;
  const tumble = useRef(isFresh(entry)).current;
  return (
    <div class={classes("entry", struck && "undone")}>
      {struck && <Badge icon="undo">Undone</Badge>}
      {entry.lines.map((line, index) => (
        <LogLine key={index} line={line} tumble={tumble}>
          {correctable && (
            <Button
              kind="quiet"
              class="reply"
              icon="pen"
              label="Correct"
              onClick={() => openCorrection(entry)}
            />
          )}
        </LogLine>
      ))}
      {isSpaceMan.value && !struck && entry.lines.some((line) => line.roll) && <AmendButton entry={entry} />}
      {!struck && <Ideas entry={entry.id} />}
    </div>
  );
}
