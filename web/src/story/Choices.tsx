import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { card, type Foe, isWatcher, me, type Option, type Prompt } from "../api";
import { useTurnAlert } from "../play/useTurnAlert";
import { Face } from "../table/Face";
import { Badge, Button, Choice, classes, Health, Icon, percent } from "../ui";
import { Backers } from "./Ballots";
import { Goals } from "./Briefing";
import { ruledOut } from "./Cases";
import { alone, choose, holdsUp, roomName, story, timed, tooLong } from "./current";
import { Stakes } from "./Stakes";
import { useAnnouncedHeading } from "./useAnnouncedHeading";
import { Ways } from "./Ways";
import "./choices.css";

const MOST_IN_ONE_LIST = 7;
/** When mixed stories give a long list of options, the plot whose options this player sees. */
const attending = signal("");

export function Enemy({ foe: { id, name, health, skin, intent } }: { foe: Foe }) {
  const shown = card(id);
  return (
    <div class="notice red row">
      {shown && <Face card={shown} size="2.4rem" />}
      <p class="grow">
        <b>{name}</b> {intent}.<br />
        <Health health={health} max={skin} />
      </p>
    </div>
  );
}

function OptionButton({ option, onClick }: { option: Option; onClick: () => unknown }) {
  const { label, room, ways, bet, further = 0 } = option;
  const elsewhere = room !== story().whereabouts.here && roomName(room);
  const [best] = ways;
  return (
    <Button class="story-option" disabled={isWatcher.value} onClick={onClick}>
      <span class="grow stack">
        <b>{label}</b>
        <Stakes option={option} />
        {bet && ruledOut(bet) && (
          <span>
            <Badge icon="close">You crossed this off</Badge>
          </span>
        )}
      </span>
      <Backers option={option} />
      <span class="story-price">
        {best?.chance != null && (
          <>
            <span class="readout teal">{percent(best.chance)}</span> <span>{best.label}</span>{" "}
          </>
        )}
        {elsewhere && (
          <span>
            <Icon name="move" /> {elsewhere}{" "}
          </span>
        )}
        {!!best?.time && (
          <span class={classes("mono", tooLong(best.time + further) && "toned red")}>
            <Icon name="clock" /> {further > 0 && "about "}
            {timed(best.time + further)}
          </span>
        )}
        {best && tooLong(best.time) && <span class="toned red"> more than is left</span>}
      </span>
    </Button>
  );
}

/** Drawn afresh for each prompt, so that nothing opened for one can answer the next. */
export function Choices({ prompt }: { prompt: Prompt }) {
  const [weighed, weigh] = useState<string>();
  const weighing = prompt.options.find(({ id }) => id === weighed);
  const { clock } = story();
  const { deciders, foes, question } = prompt;
  const threats = foes.map(({ name, intent }) => `${name} ${intent}.`);
  const heading = useAnnouncedHeading(
    [...threats, `${clock.name}: ${timed(clock.left)}.`, question].join(" "),
  );
  const myTurn = !alone() && prompt.improvise === null && deciders.includes(me.value.id);
  const call = myTurn ? "Your turn" : !alone() && holdsUp() ? "Your vote" : undefined;
  useTurnAlert(call, call && prompt.id, true);
  const plots = [...new Set(prompt.options.map(({ group }) => group).filter(Boolean))];
  const split = plots.length > 1 && prompt.options.length > MOST_IN_ONE_LIST;
  const plot = plots.includes(attending.value) ? attending.value : plots[0];
  const backed = (id: string) => story().votes.some((vote) => vote.option === id);
  const options = prompt.options.filter(({ id, group }) => !split || !group || group === plot || backed(id));
  return (
    <section class="story-choices stack tight" aria-label="Choices" data-prompt={prompt.id}>
      {prompt.kind === "hub" && clock.left === clock.size && <Goals />}
      {prompt.foes.map((foe) => (
        <Enemy key={foe.id} foe={foe} />
      ))}
      <h3 tabIndex={-1} ref={heading}>
        {prompt.question}
      </h3>
      {split && (
        <Choice
          label="Attend to"
          value={plot}
          options={plots.map((each) => [each, each] as const)}
          onChange={(each) => {
            attending.value = each;
          }}
        />
      )}
      {options.map((option, place) => (
        <Fragment key={option.id}>
          {!split && option.group && option.group !== options[place - 1]?.group && (
            <h4 class="ruled">{option.group}</h4>
          )}
          <OptionButton
            option={option}
            onClick={() => (option.ways.length > 1 ? weigh(option.id) : choose(prompt, option.id))}
          />
        </Fragment>
      ))}
      {weighing && <Ways prompt={prompt} option={weighing} close={() => weigh(undefined)} />}
    </section>
  );
}
