import { useState } from "preact/hooks";
import { type SystemView, send } from "../api";
import { Button, Chip, capital, classes } from "../ui";
import { NameForm, Unfolding } from "./typing";
import { WriteNote } from "./WriteNote";

const TONES = { working: "teal", damaged: "amber", dead: "red" } as const;
const STATES = ["working", "damaged", "dead"] as const;

function Controls({ system: { id, name, state } }: { system: SystemView }) {
  return (
    <div class="row wrap tight ship-controls">
      {STATES.map((each) => (
        <Chip
          key={each}
          tone={TONES[each]}
          on={each === state}
          onClick={() => send({ do: "set_system", system: id, state: each })}
        >
          {capital(each)}
        </Chip>
      ))}
      <WriteNote
        about={id}
        name={name}
        noteIn={({ ship }) => ship?.systems.find((each) => each.id === id)?.note}
      />
      <Button
        kind="quiet"
        icon="bin"
        label={`Remove ${name}`}
        onClick={() => send({ do: "remove_system", system: id })}
      />
    </div>
  );
}

export function Systems({ systems }: { systems: SystemView[] }) {
  const [opened, setOpened] = useState("");
  return (
    <section class="stack tight" aria-label="Systems">
      <h3 class="ruled">Systems</h3>
      <ul class="grid ship-systems">
        {systems.map((system) => {
          const { id, name, state, note } = system;
          const open = id === opened;
          return [
            <li key={id} class={classes("ship-system", state, TONES[state], open && "open")}>
              <button type="button" aria-expanded={open} onClick={() => setOpened(open ? "" : id)}>
                <b>{name}</b> <span class="mono toned">{state}</span>
                {note.text && <span class="prose small ship-note">{note.text}</span>}
              </button>
            </li>,
            open && (
              <li key={`${id} controls`} class={`screen ship-system-controls ${TONES[state]}`}>
                <Controls system={system} />
              </li>
            ),
          ];
        })}
      </ul>
      <Unfolding label="Add a system">
        {(close) => (
          <NameForm
            label="System"
            verb="Add"
            save={(system) => send({ do: "set_system", system })}
            close={close}
          />
        )}
      </Unfolding>
    </section>
  );
}
