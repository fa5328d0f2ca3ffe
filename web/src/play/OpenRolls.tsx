import { useEffect, useState } from "preact/hooks";
import { card, isSpaceMan, type RollView, send, type ThrowView, view } from "../api";
import { Face } from "../table/Face";
import { Badge, Button, Die, openSheet, RuleLink, Sheet } from "../ui";
import { Chance, RollButton, TraitChips, type Traits } from "./RollControls";

const owedBy = (roll: RollView) => roll.throws.filter(({ waiting }) => waiting);
const ownDebt = (roll: RollView) => owedBy(roll).find(({ who }) => card(who)?.mine);

/** The oldest roll that waits for one of this seat's own characters. */
export const owedRoll = () => view.value.rolls.find(ownDebt);

function companyOf({ kind, throws }: RollView, own: ThrowView): string {
  const others = throws.filter((one) => one !== own).map(({ name }) => name);
  return others.length
    ? `${own.name} ${kind === "team" ? "with" : "against"} ${others.join(", ")}`
    : own.name;
}

function CallOff({ roll }: { roll: RollView }) {
  const cancel = () => send({ do: "cancel", roll: roll.id });
  return roll.may_cancel ? (
    <Button kind="quiet" icon="close" label={`Call off ${roll.title}`} onClick={cancel} />
  ) : null;
}

function OwedThrow({ roll, own }: { roll: RollView; own: ThrowView }) {
  const [traits, setTraits] = useState<Traits>({});
  const thrower = card(own.who);
  const defending = own !== roll.throws[0] && roll.kind !== "team" && roll.kind !== "versus";
  return (
    <section class="play-roll stack" aria-label={`${own.name}'s roll`}>
      <div class="play-banner row teal">
        {thrower && <Face card={thrower} size="2.6rem" />}
        <div class="grow">
          <h2>{defending ? "Defend!" : roll.kind === "task" && !roll.labelled ? "Your roll" : roll.title}</h2>
          <p class="small">
            {defending && `${roll.title}. `}
            {companyOf(roll, own)} <RuleLink rule={roll.rule} />{" "}
            {roll.blind && <Badge icon="hidden">Blind: only the Space Man sees it</Badge>}
          </p>
        </div>
        <CallOff roll={roll} />
      </div>
      <Chance roll={roll} who={own.who} traits={traits} />
      <TraitChips from={own} value={traits} onChange={setTraits} />
      <RollButton
        label="Roll"
        throwers={[own.name]}
        blind={roll.blind}
        onRoll={(dice) => send({ do: "answer", roll: roll.id, who: own.who, ...traits, dice })}
      />
    </section>
  );
}

/** Every die of one roll that this seat may throw, until none is left. */
function ThrowSheet({ id, close }: { id: string; close: () => void }) {
  const roll = view.value.rolls.find((one) => one.id === id);
  const owed = roll ? owedBy(roll).filter(({ mine }) => mine) : [];
  useEffect(() => {
    if (!owed.length) close();
  }, [owed.length]);
  return (
    <Sheet title="A roll waits" onClose={close}>
      {roll && owed.map((own) => <OwedThrow key={own.who} roll={roll} own={own} />)}
    </Sheet>
  );
}

export function WaitingRoll({ roll, tv }: { roll: RollView; tv?: boolean }) {
  const names = owedBy(roll)
    .map(({ name }) => name)
    .join(", ");
  const claims = roll.throws.flatMap(({ claim }) => claim ?? []).join(", ");
  const word = (claims || !names) && `the Space Man's word${claims && ` on ${claims}`}`;
  const mayThrow = !tv && owedBy(roll).some(({ mine }) => mine);
  return (
    <li class="play-awaited row tight">
      <Die size="1.9rem" />
      <p class="grow">
        <b>{roll.title}</b> <span class="dim">waits for {[names, word].filter(Boolean).join(" and ")}</span>
      </p>
      {mayThrow && isSpaceMan.value && (
        <Button aria-label={`Throw for ${names}`} onClick={() => send({ do: "answer", roll: roll.id })}>
          Throw
        </Button>
      )}
      {mayThrow && (
        <Button
          icon="more"
          label={`Open ${roll.title} for ${names}`}
          onClick={() => openSheet((close) => <ThrowSheet id={roll.id} close={close} />)}
        />
      )}
      {!tv && <CallOff roll={roll} />}
    </li>
  );
}

export function OpenRolls() {
  const first = owedRoll();
  const own = first && ownDebt(first);
  const rest = view.value.rolls.filter(
    // The Space Man has the question itself in place of a roll that waits only for him.
    (roll) => roll !== first && (owedBy(roll).length > 0 || !isSpaceMan.value),
  );
  return (
    <>
      {rest.length > 0 && (
        <ul class="stack tight play-queue" aria-label="Rolls that wait">
          {rest.map((roll) => (
            <WaitingRoll key={roll.id} roll={roll} />
          ))}
        </ul>
      )}
      {first && own && <OwedThrow key={first.id + own.who} roll={first} own={own} />}
    </>
  );
}
