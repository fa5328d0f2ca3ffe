import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { isFresh, isSpaceMan, type LogEntry, undone } from "../api";
import { Ideas } from "../prompts/Ideas";
import { Badge, classes, lazy } from "../ui";
import { LogLine } from "./LogLine";

const AmendButton = lazy(async () => (await import("../console/AmendButton")).AmendButton);

export function Entry({ entry }: { entry: LogEntry }) {
  const struck = useComputed(() => undone.value.has(entry.id)).value;
  const tumble = useRef(isFresh(entry)).current;
  return (
    <div class={classes("entry", struck && "undone")}>
      {struck && <Badge icon="undo">Undone</Badge>}
      {entry.lines.map((line, index) => (
        <LogLine key={index} line={line} tumble={tumble} />
      ))}
      {isSpaceMan.value && !struck && entry.lines.some((line) => line.roll) && <AmendButton entry={entry} />}
      {!struck && <Ideas entry={entry.id} />}
    </div>
  );
}
