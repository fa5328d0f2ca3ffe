import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { isFresh, isSpaceMan, type Line, type LogEntry, undone } from "../api";
import { Badge, Button, classes, Die, LEVEL_NAMES, lazy, RuleLink } from "../ui";
import { whisperTo } from "./Chat";
import "./log.css";

const AmendButton = lazy(async () => (await import("../console/AmendButton")).AmendButton);

/** A roll's sentence, with its level picked out. */
function Explained({ text, level }: { text: string; level: string }) {
  const at = text.lastIndexOf(level);
  if (at < 0) return <>{text}</>;
  return (
    <>
      {text.slice(0, at)}
      <b class="toned">{level}</b>
      {text.slice(at + level.length)}
    </>
  );
}

export function LogLine({ line, tumble }: { line: Line; tumble: boolean }) {
  const { roll, speaker, text, tone, rule, moment, reply_to } = line;
  return (
    <div class={classes("line", `line-${tone}`, moment && `line-${moment}`, roll?.level)}>
      {roll && <Die face={roll.die} level={roll.level} tumble={tumble} />}
      <p class="prose">
        {speaker && <b class="speaker">{speaker}: </b>}
        {roll ? <Explained text={text} level={LEVEL_NAMES[roll.level]} /> : text}{" "}
        {line.secret && <Badge icon="lock">Secret</Badge>} {rule && <RuleLink rule={rule} />}
      </p>
      {reply_to && (
        <Button kind="quiet" class="reply" onClick={() => whisperTo(reply_to)}>
          Reply
        </Button>
      )}
    </div>
  );
}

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
    </div>
  );
}
