import { useEffect, useRef, useState } from "preact/hooks";
import {
  type Card,
  type FieldsOf,
  isSpaceMan,
  isWatcher,
  LONGEST_NAME,
  send,
  type TableView,
  type ThingView,
} from "../api";
import { Button, classes, Form, Icon, Stepper, TextField } from "../ui";
import { openedThing } from "./carrying";
import { Recipients } from "./Recipients";
import { NameForm, typedWhole, Unfolding } from "./typing";
import { WriteNote } from "./WriteNote";
import "./ship.css";

/** With neither, the hold. */
interface Place {
  holder?: Card;
  aside?: boolean;
}

const FEW = 20;

const thingIn = ({ stores, carried }: TableView, id: string) =>
  [...stores.hold, ...stores.aside, ...carried.flatMap(({ things }) => things)].find(
    (each) => each.id === id,
  );

function Controls({
  thing: { id: thing, name, quantity: all },
  holder,
  aside,
}: Place & { thing: ThingView }) {
  const [typed, setTyped] = useState("1");
  const some = () => (all > FEW ? typedWhole(typed, "How many") : Math.min(Number(typed) || 1, all));
  // Async, so that a button toasts a number that can't be read.
  const move = async (where: FieldsOf<"move_thing", "thing">) =>
    send({ do: "move_thing", thing, quantity: some(), ...where });
  return (
    <div class="stack tight ship-controls">
      {all > 1 && (
        <div class="row tight">
          <span class="label grow">How many</span>
          {all > FEW ? (
            <TextField
              bare
              label="How many"
              class="ship-number"
              inputMode="numeric"
              value={typed}
              onInput={setTyped}
            />
          ) : (
            <Stepper label="How many" value={some()} min={1} max={all} onChange={(n) => setTyped(`${n}`)} />
          )}
          <Button kind="quiet" onClick={() => setTyped(`${all}`)}>
            All
          </Button>
        </div>
      )}
      {!aside && (
        <div class="row tight ship-even">
          <Button onClick={() => send({ do: "use_thing", thing, quantity: 0 })}>Use</Button>
          <Button onClick={async () => send({ do: "use_thing", thing, quantity: some() })}>Use up</Button>
        </div>
      )}
      <div class="row wrap tight">
        <span class="label">To</span>
        {(holder || aside) && (
          <Button icon="crate" aria-label="To the hold" onClick={() => move({})}>
            The hold
          </Button>
        )}
        <Recipients except={holder?.id} give={({ id }) => move({ to: id })} />
      </div>
      <div class="row wrap tight">
        <WriteNote about={thing} name={name} noteIn={(table) => thingIn(table, thing)?.note} />
        {isSpaceMan.value && (
          <>
            <WriteNote secret about={thing} name={name} noteIn={(table) => thingIn(table, thing)?.secret} />
            <Unfolding label="Rename" icon="pen">
              {(close) => (
                <NameForm
                  label="Its name"
                  verb="Rename"
                  initial={name}
                  save={(name) => send({ do: "rename_thing", thing, name })}
                  close={close}
                />
              )}
            </Unfolding>
            {!aside && (
              <Button kind="quiet" onClick={() => move({ aside: true })}>
                Set aside
              </Button>
            )}
            <Button
              kind="quiet"
              icon="bin"
              label={`Remove ${name}`}
              onClick={async () => send({ do: "remove_thing", thing, quantity: some() })}
            />
          </>
        )}
      </div>
    </div>
  );
}

function Thing({ thing, ...place }: Place & { thing: ThingView }) {
  const { id, name, quantity, weapon, note, secret, left_by } = thing;
  const atHand = isSpaceMan.value || (place.holder?.mine ?? !isWatcher.value);
  const movable = atHand && !weapon?.natural;
  const open = movable && openedThing.value === id;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => void (open && row.current?.scrollIntoView({ block: "nearest" })), [open]);
  const line = (
    <>
      <Icon name={weapon ? (weapon.type === "melee" ? "blade" : "target") : "crate"} />
      <span class="grow">
        <b>{name}</b>
        {weapon && <span class="dim small"> {`${weapon.size} ${weapon.type}`}</span>}
        {left_by && <span class="dim small"> left by {left_by}</span>}
      </span>
      {quantity > 1 && <span class="readout teal">×{quantity.toLocaleString()}</span>}
      {movable && <Icon name={open ? "up" : "down"} />}
    </>
  );
  return (
    <li ref={row} class={classes("ship-thing", open && "open")}>
      {movable ? (
        <button
          type="button"
          class="row ship-line"
          aria-expanded={open}
          onClick={() => (openedThing.value = open ? "" : id)}
        >
          {line}
        </button>
      ) : (
        <p class="row ship-line">{line}</p>
      )}
      {note.text && <p class="prose small ship-note">{note.text}</p>}
      {secret?.text && (
        <p class="prose small ship-note toned amber">
          <Icon name="hidden" /> <span class="sr-only">Secret: </span>
          {secret.text}
        </p>
      )}
      {open && <Controls thing={thing} {...place} />}
    </li>
  );
}

function NewThing({ holder, aside, close }: Place & { close: () => void }) {
  const [name, setName] = useState("");
  const [many, setMany] = useState("");
  const add = async () => {
    const quantity = many.trim() ? typedWhole(many, "How many") : 1;
    if (await send({ do: "add_thing", name, quantity, to: holder?.id, aside })) close();
  };
  return (
    <Form class="row wrap tight ship-fields" onSubmit={add}>
      <TextField
        label="Thing"
        class="grow"
        required
        maxLength={LONGEST_NAME}
        value={name}
        onInput={setName}
      />
      <TextField
        label="How many"
        class="ship-number"
        inputMode="numeric"
        placeholder="1"
        value={many}
        onInput={setMany}
      />
      <Button kind="primary" type="submit">
        Add
      </Button>
      <Button kind="quiet" icon="close" label="Cancel" onClick={close} />
    </Form>
  );
}

export function Things({ things, label, ...place }: Place & { things: ThingView[]; label: string }) {
  return (
    things.length > 0 && (
      <ul class="screen ship-things" aria-label={label}>
        {things.map((thing) => (
          <Thing key={thing.id} thing={thing} {...place} />
        ))}
      </ul>
    )
  );
}

export function AddThing(place: Place) {
  return (
    isSpaceMan.value && (
      <Unfolding label="Add a thing">{(close) => <NewThing {...place} close={close} />}</Unfolding>
    )
  );
}
