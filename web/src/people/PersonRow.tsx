import { useState } from "preact/hooks";
import { api, type Card, type PersonView, send } from "../api";
import { openCharacter } from "../crew/open";
import { unfinished } from "../drafts/useDraft";
import { editCharacter } from "../editor/open";
import { SpeakAs } from "../stage/open";
import { Face } from "../table/Face";
import { Button, toast } from "../ui";
import { Fold } from "./Fold";
import { PersonFace } from "./PersonFace";
import { draftName, PersonForm, PRIVATE_FIELDS } from "./PersonForm";
import { SidePicker } from "./SidePicker";
import { SIDE_TONES, type Side } from "./sides";

async function editNumbers({ id, name }: PersonView): Promise<void> {
  const { sheet } = await api("GET ~/people/{person}/numbers", { path: { person: id } });
  editCharacter({
    title: `${name}'s numbers`,
    draft: `numbers ${id}`,
    character: sheet,
    save: "Save",
    onSave: (character) =>
      send({
        do: "edit_person",
        person: id,
        character,
        portrait: character.portrait,
        details: {
          name: character.name ?? name,
          ...(character.face !== sheet.face && { face: character.face }),
        },
      }),
  });
}

async function remove({ id, name }: PersonView): Promise<void> {
  if (await send({ do: "remove_person", person: id })) toast(`${name} is struck out. Undo brings them back.`);
}

export function Dossier({ person }: { person: PersonView }) {
  return (
    <dl class="people-dossier">
      {PRIVATE_FIELDS.filter(([field]) => person[field]).map(([field, label]) => (
        <div key={field} class={`people-${field}`}>
          <dt class="label">{label}</dt>
          <dd class="prose">{person[field]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Details({ person, card }: { person: PersonView; card?: Card }) {
  const blank = !person.role && PRIVATE_FIELDS.every(([field]) => !person[field]);
  const [editing, setEditing] = useState(blank || !!unfinished(draftName(person)));
  if (editing) return <PersonForm person={person} close={() => setEditing(false)} />;
  return (
    <>
      <Dossier person={person} />
      <SpeakAs person={person.id} name={person.name} />
      <div class="row wrap tight people-tools">
        <Button kind="quiet" icon="pen" onClick={() => setEditing(true)}>
          Edit
        </Button>
        <Button kind="quiet" icon="die" onClick={() => (card ? openCharacter(card.id) : editNumbers(person))}>
          Numbers
        </Button>
        <Button
          kind="quiet"
          icon={card ? "copy" : "hidden"}
          label={card ? `Bring on another ${person.name}` : `Bring on ${person.name}, hidden`}
          onClick={() => send({ do: "bring_on", person: person.id, another: !!card, hidden: !card })}
        />
        {!card && (
          <Button kind="quiet" icon="bin" label={`Remove ${person.name}`} onClick={() => remove(person)} />
        )}
      </div>
    </>
  );
}

const remarkOf = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

export function BringOnButton({ person }: { person: PersonView }) {
  return (
    <Button
      aria-label={`Bring on ${person.name}`}
      onClick={() => send({ do: "bring_on", person: person.id })}
    >
      Bring on
    </Button>
  );
}

export function SendOffButton({ card }: { card: Card }) {
  return (
    <Button
      kind="quiet"
      aria-label={`Send off ${card.name}`}
      onClick={() => send({ do: "send_off", who: card.id })}
    >
      Send off
    </Button>
  );
}

export function OffstageRow({ person, open }: { person: PersonView; open: boolean }) {
  const { id, name, role, side, state } = person;
  const takeSide = (side: Side) => send({ do: "edit_person", person: id, details: { name, side } });
  return (
    <Fold
      id={id}
      open={open}
      tone={SIDE_TONES[side]}
      picture={<PersonFace of={person} />}
      name={name}
      remark={remarkOf(role, side !== "bystander" && side, state !== "ok" && state)}
      action={<BringOnButton person={person} />}
    >
      {open && <SidePicker name={name} side={side} onChange={takeSide} />}
      {open && <Details person={person} />}
    </Fold>
  );
}

export function OnStageRow({ card, person, open }: { card: Card; person?: PersonView; open: boolean }) {
  const { id, name, role, side, state, backstage } = card;
  const alias = backstage?.alias && `as ${backstage.alias}`;
  return (
    <Fold
      id={id}
      open={open}
      tone={SIDE_TONES[side]}
      picture={<Face card={card} size="2.6rem" />}
      name={name}
      remark={remarkOf(role, alias, backstage?.hidden && "hidden", state === "dead" && state)}
      action={<SendOffButton card={card} />}
    >
      {backstage?.hidden && (
        <Button icon="eye" onClick={() => send({ do: "set", who: id, hidden: false })}>
          Reveal
        </Button>
      )}
      <SidePicker name={name} side={side} onChange={(side) => send({ do: "set", who: id, side })} />
      {open && person && <Details person={person} card={card} />}
      {open && !person && (
        <div class="row">
          <p class="dim small grow">Send them off, and they wait in the roster.</p>
          <Button kind="quiet" icon="die" onClick={() => openCharacter(id)}>
            Numbers
          </Button>
        </div>
      )}
    </Fold>
  );
}
