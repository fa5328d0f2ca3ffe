import type { ComponentChildren } from "preact";
import type { Line } from "../api";
import { Badge, Button, classes, Die, RuleLink } from "../ui";
import { whisperTo } from "./Chat";
import "./log.css";

/** A roll's sentence, with the result at its end picked out. */
function RollSentence({ text, result }: { text: string; result: string }) {
  return (
    <>
      {text.slice(0, -result.length)}
      <b class="toned">{result}</b>
    </>
  );
}

export function LogLine({
  line,
  tumble,
  children,
}: {
  line: Line;
  tumble: boolean;
  children?: ComponentChildren;
}) {
  const { roll, speaker, text, tone, rule, moment, reply_to } = line;
  const tumbling = roll && tumble && "line-tumbling";
  return (
    <div class={classes("line", `line-${tone}`, moment && `line-${moment}`, roll?.level, tumbling)}>
      {roll && <Die face={roll.die} level={roll.level} tumble={tumble} />}
      <p class="prose">
        {speaker && <b class="speaker">{speaker}: </b>}
        {roll ? <RollSentence text={text} result={roll.result} /> : line.emote ? <i>{text}</i> : text}{" "}
        {line.corrected && <span class="dim small">(corrected)</span>}
        {line.secret && <Badge icon="lock">Secret</Badge>} {rule && <RuleLink rule={rule} />}
      </p>
      {children}
      {reply_to && (
        <Button kind="quiet" class="reply" onClick={() => whisperTo(reply_to)}>
          Reply
        </Button>
      )}
    </div>
  );
}
