import { useEffect, useState } from "preact/hooks";
import { card, type Foe, isWatcher, me, type Option, type Prompt, serverNow } from "../api";
import { useSummons } from "../play/summons";
import { Face } from "../table/Face";
import { Badge, Button, Health, Icon, percent } from "../ui";
import { crossedOff } from "./Cases";
import { Stakes } from "./Stakes";
import { alone, choose, seatName, story, timed } from "./telling";
import { useArrival } from "./useArrival";
import { Vacancy } from "./Vacancy";
import { Ways } from "./Ways";
import "./choices.css";

function Enemy({ foe: { id, name, health, skin, intent } }: { foe: Foe }) {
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

function OptionKey({ option, onClick }: { option: Option; onClick: () => unknown }) {
  const { label, group, ways, bet } = option;
  const [best] = ways;
  const votes = story().votes.filter((vote) => vote.option === option.id && !alone());
  return (
    <Button class="story-option" disabled={isWatcher.value} onClick={onClick}>
      <span class="grow stack">
        {group && <span class="label">{group}</span>}
        <b>{label}</b>
        <Stakes option={option} />
        <span class="row wrap tight">
          {bet?.suspects.every((id) => crossedOff(bet.case).includes(id)) && (
            <Badge icon="close">You crossed this off</Badge>
          )}
          {votes.map(({ seat }) => (
            <Badge key={seat} tone="amber" icon="check">
              {seatName(seat)}
            </Badge>
          ))}
        </span>
      </span>
      <span class="story-price">
        {best?.chance != null && (
          <>
            <span class="readout teal">{percent(best.chance)}</span> <span>{best.label}</span>{" "}
          </>
        )}
        {!!best?.time && (
          <span class="mono">
            <Icon name="clock" /> {timed(best.time)}
          </span>
        )}
      </span>
    </Button>
  );
}

/** Drawn afresh for each prompt, so that nothing opened for one can answer the next. */
export function Choices({ prompt }: { prompt: Prompt }) {
  const [weighing, weigh] = useState<Option>();
  const { clock } = story();
  const { deciders, foes, question } = prompt;
  const threats = foes.map(({ name, intent }) => `${name} ${intent}.`);
  const heading = useArrival([...threats, `${clock.name}: ${timed(clock.left)}.`, question].join(" "));
  const decider = deciders.length === 1 && !alone() ? deciders[0] : undefined;
  const mine = decider === me.value.id;
  const theirs = decider && !mine && seatName(decider);
  useSummons(
    mine && prompt.kind !== "hub" && prompt.kind !== "situation" ? "Your turn" : undefined,
    prompt.id,
    true,
  );
  return (
    <section class="story-choices stack tight" aria-label="Choices" data-prompt={prompt.id}>
      <Vacancy />
      {prompt.foes.map((foe) => (
        <Enemy key={foe.id} foe={foe} />
      ))}
      <h3 tabIndex={-1} ref={heading}>
        {prompt.question}
      </h3>
      {theirs && (
        <p class="dim small">
          {theirs} decides. {!isWatcher.value && "Your choice counts only if they stay silent."}
        </p>
      )}
      {prompt.options.map((option) => (
        <OptionKey
          key={option.id}
          option={option}
          onClick={() => (option.ways.length > 1 ? weigh(option) : choose(prompt, option.id))}
        />
      ))}
      {weighing && <Ways prompt={prompt} option={weighing} close={() => weigh(undefined)} />}
    </section>
  );
}

const secondsUntil = (time: number) => Math.max(0, Math.ceil(time - serverNow()));

/** Who is still to vote, and how long the others will wait for them. */
export function Ballots() {
  const { prompt, votes, settles_at } = story();
  const [, tick] = useState(0);
  useEffect(() => {
    if (!settles_at) return;
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, [settles_at]);
  const silent = (prompt?.deciders ?? []).filter(
    (id) => seatName(id) && !votes.some(({ seat }) => seat === id),
  );
  if (!settles_at || !silent.length || !secondsUntil(settles_at)) return null;
  const improvisers = votes.filter(({ option }) => option === "improvise").map(({ seat }) => seatName(seat));
  return (
    <p class="notice small">
      <span role="status">
        {improvisers.length > 0 && `${improvisers.join(" and ")} would try something else. `}
        Waiting for {silent.map((id) => (id === me.value.id ? "you" : seatName(id))).join(" and ")}.
      </span>{" "}
      The votes are counted in <b class="mono">{secondsUntil(settles_at)} s</b>.
    </p>
  );
}
