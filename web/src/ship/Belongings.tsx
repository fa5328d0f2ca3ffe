import { useRef, useState } from "preact/hooks";
import { type Card, type CounterView, isSpaceMan, LONGEST_NAME, type Numbers, send } from "../api";
import { Button, Form, Stepper, TextField } from "../ui";
import { counterReading, thingsOf } from "./carrying";
import { AddThing, Things } from "./Things";
import { typedWhole, Unfolding } from "./typing";

function CounterForm({ who, was, close }: { who: string; was?: CounterView; close: () => void }) {
  const [name, setName] = useState(was?.name ?? "");
  const [value, setValue] = useState(`${was?.value ?? ""}`);
  const [most, setMost] = useState(`${was?.most ?? ""}`);
  const save = async () => {
    const top = most.trim() ? typedWhole(most, "Most") : null;
    const now = value.trim() ? typedWhole(value, "Now") : (top ?? 0);
    if (await send({ do: "set_counter", who, name, value: now, most: top })) close();
  };
  return (
    <Form class="row wrap tight ship-fields" onSubmit={save}>
      {!was && (
        <TextField
          label="Counter"
          class="grow"
          required
          placeholder="Ammunition"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={setName}
        />
      )}
      <TextField label="Now" class="ship-number" inputMode="numeric" value={value} onInput={setValue} />
      <TextField
        label="Most"
        class="ship-number"
        inputMode="numeric"
        placeholder="Any"
        value={most}
        onInput={setMost}
      />
      <Button kind="primary" type="submit">
        {was ? "Set" : "Add"}
      </Button>
      {was ? (
        <Button
          kind="quiet"
          icon="bin"
          label={`Remove ${name}`}
          onClick={() => send({ do: "remove_counter", who, name })}
        />
      ) : (
        <Button kind="quiet" icon="close" label="Cancel" onClick={close} />
      )}
    </Form>
  );
}

function Counter({ who, counter, mine }: { who: string; counter: CounterView; mine: boolean }) {
  const [editing, setEditing] = useState(false);
  const { name, value, most } = counter;
  // Each tap waits for the one before, as `send` takes two like commands at once for one.
  const taps = useRef<Promise<unknown>>(Promise.resolve());
  const stepBy = (step: number) => {
    taps.current = taps.current.then(() => send({ do: "step_counter", who, name, step }));
  };
  return (
    <li class="stack tight">
      <div class="row tight spread">
        {mine ? (
          <>
            <Button
              kind="quiet"
              class="ship-counter"
              aria-label={`Change ${name}`}
              aria-expanded={editing}
              onClick={() => setEditing(!editing)}
            >
              {name}
            </Button>
            <Stepper
              label={name}
              value={value}
              min={0}
              max={most ?? undefined}
              format={() => counterReading(counter)}
              onChange={(_, by) => stepBy(by)}
            />
          </>
        ) : (
          <>
            <b>{name}</b> <span class="readout">{counterReading(counter)}</span>
          </>
        )}
      </div>
      {editing && <CounterForm who={who} was={counter} close={() => setEditing(false)} />}
    </li>
  );
}

/** For a character's sheet: their counters, and all that they carry. */
export function Belongings({ card, numbers: { counters, sheet } }: { card: Card; numbers: Numbers }) {
  const things = thingsOf(card);
  const mine = card.mine || isSpaceMan.value;
  return (
    <section class="stack tight" aria-label={`${card.name}'s things`}>
      <h3 class="ruled">Carrying</h3>
      {counters.length > 0 && (
        <ul class="stack tight">
          {counters.map((counter) => (
            <Counter key={counter.name} who={card.id} counter={counter} mine={mine} />
          ))}
        </ul>
      )}
      <Things label="Carried" things={things} holder={card} />
      {!!sheet.armour && <p>Wearing armour {sheet.armour}.</p>}
      {!things.length && !sheet.armour && <p class="dim">Nothing.</p>}
      {mine && (
        <div class="row wrap tight">
          <AddThing holder={card} />
          <Unfolding label="Add a counter">
            {(close) => <CounterForm who={card.id} close={close} />}
          </Unfolding>
        </div>
      )}
    </section>
  );
}
