import { useState } from "preact/hooks";
import type { FieldsOf } from "../api";
import { type Backstage, type Card, cast, type Numbers, send, view, zoneName } from "../api";
import { SidePicker } from "../people/SidePicker";
import { Button, Chip, Choice, Dial, Select, toast, toggled } from "../ui";
import { closeSheets } from "../ui/Sheet";
import { cloneFive, remove } from "./cast-commands";
import { openExperience } from "./Experience";
import { Heading, NameForm } from "./forms";
import { saveToLibrary } from "./library";
import { QuickEffects } from "./QuickEffects";

type Known = Card & { numbers: Numbers; backstage: Backstage };
type Props = { card: Known };

const STATES = [
  ["ok", "Fine"],
  ["waking", "Waking"],
  ["knocked_out", "Knocked out"],
  ["dying", "Dying"],
  ["dead", "Dead"],
] as const;

const setter = (card: Card) => (fields: FieldsOf<"set", "who">) =>
  send({ do: "set", who: card.id, ...fields });
const named = (ones: { id: string; name: string }[]) => ones.map(({ id, name }) => [id, name] as const);

function Secrets({ card }: Props) {
  const { hidden, alias, secret_numbers } = card.backstage;
  const set = setter(card);
  return (
    <fieldset class="stack">
      <legend class="label">The players know</legend>
      <div class="row wrap tight fill">
        <Chip on={!hidden} onClick={() => set({ hidden: !hidden })}>
          They are here
        </Chip>
        <Chip on={!alias} onClick={() => set({ alias: alias ? null : "A stranger" })}>
          True name
        </Chip>
        <Chip on={!secret_numbers} onClick={() => set({ secret_numbers: !secret_numbers })}>
          Numbers
        </Chip>
      </div>
      {alias && (
        <NameForm label={`Alias, now ${alias}`} verb="Change" onName={(name) => set({ alias: name })} />
      )}
    </fieldset>
  );
}

function Condition({ card }: Props) {
  const { numbers, backstage } = card;
  const set = setter(card);
  const [minutes, setMinutes] = useState(5);
  const counts = [
    ["Injuries", "injuries", numbers.injuries],
    ["Biscuits", "biscuits", numbers.biscuits],
    ["Pile-on count", "pile_on", backstage.pile_on],
    ["Rolls outmanoeuvred", "manoeuvred", backstage.manoeuvred],
  ] as const;
  return (
    <>
      <Choice label="State" value={card.state} options={STATES} onChange={(state) => set({ state })} />
      {card.state === "knocked_out" && (
        <div class="row wrap spread">
          <Dial label="Minutes" value={minutes} min={1} onChange={setMinutes} />
          <Button onClick={() => set({ out_minutes: minutes })}>Set time out</Button>
        </div>
      )}
      <div class="row wrap tight">
        <Chip on={card.on_floor} onClick={() => set({ on_floor: !card.on_floor })}>
          On The Floor
        </Chip>
        <Chip on={backstage.bound} onClick={() => set({ bound: !backstage.bound })}>
          Bound
        </Chip>
      </div>
      {counts.map(([label, field, value]) => (
        <Dial key={field} label={label} value={value} min={0} onChange={(to) => set({ [field]: to })} />
      ))}
    </>
  );
}

function Whereabouts({ card }: Props) {
  const set = setter(card);
  const others = cast.value.filter(({ id }) => id !== card.id);
  const players = view.value.seats.filter(({ role }) => role === "player");
  return (
    <>
      <Select
        label="Played by"
        value={card.owner ?? ""}
        options={[["", "The Space Man"], ...named(players)]}
        onChange={(owner) => set({ owner: owner || null })}
      />
      <Select
        label="Zone"
        value={card.zone}
        options={[...new Set(["", ...view.value.zones])].map((zone) => [zone, zoneName(zone)] as const)}
        onChange={(zone) => set({ zone })}
      />
      <Select
        label="Held by"
        value={card.backstage.held_by ?? ""}
        options={[["", "Nobody"], ...named(others)]}
        onChange={(holder) => set({ held_by: holder || null })}
      />
      <fieldset hidden={!others.length}>
        <legend class="label">In melee with</legend>
        <div class="row wrap tight">
          {others.map(({ id, name }) => (
            <Chip
              key={id}
              tone="red"
              on={card.melee.includes(id)}
              onClick={() => set({ melee: toggled(card.melee, id) })}
            >
              {name}
            </Chip>
          ))}
        </div>
      </fieldset>
    </>
  );
}

function InTheOrder({ card }: Props) {
  const { situation } = view.value;
  if (!situation) return null;
  const { order, turn, round } = situation;
  const who = card.id;
  const place = order.indexOf(who) + 1;
  if (!place) return <Button onClick={() => send({ do: "join", who })}>Join the order</Button>;
  return (
    <>
      <div class="row wrap fill">
        <Button onClick={() => send({ do: "set_turn", who })}>Give them the turn</Button>
        <Button onClick={() => send({ do: "leave", who })}>Leave the order</Button>
      </div>
      <Select
        label="Place in the order"
        value={`${place}`}
        options={order.map((_, index) => [`${index + 1}`, `${index + 1} of ${order.length}`] as const)}
        onChange={(to) => send({ do: "reorder", who, place: +to })}
      />
      {turn === who && (
        <Dial
          label="Round"
          value={round}
          min={1}
          onChange={(to) => send({ do: "set_turn", who, round: to })}
        />
      )}
      {card.state === "dying" && (
        <Select
          label="Dies when the order reaches"
          value={card.backstage.dies_at ?? ""}
          options={named(cast.value.filter(({ id }) => order.includes(id)))}
          onChange={(dies_at) => setter(card)({ dies_at })}
        />
      )}
    </>
  );
}

/** The Space Man's overrides, inside someone's sheet. */
export function Overrides(props: { card: Card }) {
  const card = props.card as Known; // the Space Man is told everything
  const { health, sheet } = card.numbers;
  const baddie = card.kind === "baddie";
  const side = (
    <SidePicker all name={card.name} side={card.side} onChange={(to) => setter(card)({ side: to })} />
  );
  const keep = async () => {
    await saveToLibrary({ baddies: [sheet] });
    toast(`${card.name} is in the library.`);
  };
  return (
    <section class="plate stack console-overrides" aria-label="Overrides">
      <Heading>Your word is law</Heading>
      {baddie && side}
      {baddie && <Secrets card={card} />}
      <Dial
        label="Health"
        value={health}
        max={sheet.attributes.skin}
        onChange={(to) => setter(card)({ health: to })}
      />
      <QuickEffects card={card} />
      <InTheOrder card={card} />
      <details>
        <summary>Overrule anything else</summary>
        <div class="stack">
          <Condition card={card} />
          <Whereabouts card={card} />
          {!baddie && side}
          {!baddie && <Secrets card={card} />}
        </div>
      </details>
      <div class="row wrap fill">
        <Button icon="star" onClick={() => openExperience(card)}>
          Experience
        </Button>
        {baddie && (
          <>
            <Button icon="copy" onClick={() => cloneFive(card)}>
              Clone ×5
            </Button>
            <Button icon="book" onClick={keep}>
              Keep in library
            </Button>
          </>
        )}
        <Button
          icon="door"
          onClick={async () => (await send({ do: "send_off", who: card.id })) && closeSheets()}
        >
          Send off
        </Button>
        <Button kind="danger" icon="bin" onClick={async () => (await remove(card)) && closeSheets()}>
          Remove
        </Button>
      </div>
    </section>
  );
}
