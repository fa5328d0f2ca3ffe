import { useState } from "preact/hooks";
import { card, isWatcher, me, type Option, type Prompt, type Way } from "../../api";
import { Face } from "../../table/Face";
import { Badge, Button, classes, Icon, percent } from "../../ui";
import { GateNote } from "../../voyage/chart/ChartTable";
import { Backers } from "../Ballots";
import { ruledOut } from "../Cases";
import { choose, seatName, takesTime, timed, tooLong } from "../current";
import { Ways } from "../Ways";
import { Risks } from "./Risks";

function Doer({ way: { who, label, chance } }: { way: Way }) {
  const doer = card(who[0] ?? null);
  return (
    <>
      {doer && <Face card={doer} size="1.7rem" />}
      <span class="story-odds">
        {chance !== null && <span class="readout teal">{percent(chance)}</span>} <span>{label}</span>
      </span>
    </>
  );
}

interface Props {
  prompt: Prompt;
  option: Option;
  /** What was typed, where the option is a reading of it. */
  text?: string;
}

/** One tap takes it in the likeliest way. Where there are others, the chance beside it opens them. */
export function SceneOption({ prompt, option, text }: Props) {
  const [weighing, weigh] = useState(false);
  const { id, label, ways, test, needs, proposal, bet } = option;
  const best = ways[0] as Way;
  const canWeigh = ways.length > 1 && !isWatcher.value;
  return (
    <div class={classes("story-offer", (proposal || text) && "typed")}>
      <Button
        class="story-option"
        disabled={isWatcher.value}
        onClick={() => choose(prompt, id, undefined, text)}
      >
        <span class="grow stack">
          {proposal && (
            <span class="story-proposal">
              {proposal.seat === me.value.id ? "Your" : `${seatName(proposal.seat) || "Somebody"}'s`} idea
              {proposal.text && `: “${proposal.text}”`}{" "}
            </span>
          )}
          <b>{label} </b>
          {option.gate && <GateNote id={option.gate} />}
          <span class="story-facts">
            {needs && (
              <span class="story-fact toned amber">
                <Icon name="star" />
                <span class="sr-only">Specialty:</span> {needs}{" "}
              </span>
            )}
            {text && test && <span class="story-fact">{test} </span>}
            {takesTime(best) && (
              <span class={classes("story-fact", tooLong(best.time) && "toned red")}>
                <Icon name="clock" /> {timed(best.time)}
                {tooLong(best.time) && ", more than is left"}{" "}
              </span>
            )}
            <Risks option={option} />
            {bet && ruledOut(bet) && <Badge icon="close">You crossed this off</Badge>}
          </span>
        </span>
        {!canWeigh && best.label && <Doer way={best} />}
      </Button>
      {canWeigh && (
        <Button class="story-doer" aria-haspopup="dialog" onClick={() => weigh(true)}>
          <Doer way={best} />
          <span class="sr-only">. Change who or how: {label}</span>
        </Button>
      )}
      <Backers option={option} />
      {weighing && <Ways prompt={prompt} option={option} text={text} close={() => weigh(false)} />}
    </div>
  );
}
