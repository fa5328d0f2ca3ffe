import { useState } from "preact/hooks";
import { cast, type EncounterView, type PersonView, type Roster, send } from "../api";
import { unfinished } from "../drafts/useDraft";
import { isShown, showPanel } from "../table/panels";
import { Button, capital, Empty, toast } from "../ui";
import { draftName, EncounterForm } from "./EncounterForm";
import { EncounterRating, tally } from "./EncounterRating";
import { Fold } from "./Fold";
import { unfolded } from "./open";
import { PersonFace } from "./PersonFace";
import { saveEncounterOf } from "./saving";

const MOST_FACES = 3;

export function FoeFaces({ encounter }: { encounter: EncounterView }) {
  return (
    <span class="people-gang">
      {encounter.foes.slice(0, MOST_FACES).map((foe, place) => (
        <PersonFace key={place} of={{ ...foe, side: "enemy" }} size="2.2rem" />
      ))}
    </span>
  );
}

function Details({ encounter, people }: { encounter: EncounterView; people: PersonView[] }) {
  const { id, name, about } = encounter;
  const [editing, setEditing] = useState(!!unfinished(draftName(encounter)));
  const remove = async () =>
    (await send({ do: "remove_encounter", encounter: id })) && toast(`${name} is gone. Undo brings it back.`);
  if (editing) return <EncounterForm encounter={encounter} people={people} close={() => setEditing(false)} />;
  return (
    <>
      {about && <p class="prose small">{about}</p>}
      {isShown("people") && <EncounterRating encounter={encounter} />}
      <div class="row tight people-tools">
        <Button kind="quiet" icon="pen" onClick={() => setEditing(true)}>
          Edit
        </Button>
        <Button kind="quiet" icon="bin" label={`Remove ${name}`} onClick={remove} />
      </div>
    </>
  );
}

function summary({ difficulty, foes }: EncounterView): string {
  const names = tally(foes.map(({ name, several }) => (several ? `${name} (several)` : name)));
  return difficulty ? `${capital(difficulty)} · ${names}` : names;
}

export function Encounters({ roster: { people, encounters } }: { roster: Roster }) {
  const [adding, setAdding] = useState(!!unfinished(draftName()));
  const enemies = cast.value.filter(({ side, state }) => side === "enemy" && state !== "dead");
  return (
    <>
      <ul class="stack tight people-list" aria-label="Encounters">
        {encounters.map((encounter) => {
          const { id, name } = encounter;
          const open = id === unfolded.value.id;
          const faces = <FoeFaces encounter={encounter} />;
          return (
            <Fold
              key={id}
              id={id}
              open={open}
              tone="red"
              picture={faces}
              name={name}
              remark={summary(encounter)}
            >
              {open && <Details encounter={encounter} people={people} />}
            </Fold>
          );
        })}
      </ul>
      {!encounters.length && !adding && (
        <Empty note="Spontaneity takes planning.">Save a fight, and bring it on later in one tap.</Empty>
      )}
      {adding ? (
        <section class="plate" aria-label="New encounter">
          <EncounterForm people={people} close={() => setAdding(false)} />
        </section>
      ) : (
        <fieldset>
          <legend class="label">Make one from</legend>
          <div class="row wrap tight fill">
            {people.length > 0 && <Button onClick={() => setAdding(true)}>The roster</Button>}
            {enemies.length > 0 && <Button onClick={() => saveEncounterOf(enemies)}>The enemies here</Button>}
            <Button onClick={() => showPanel("lab")}>The lab</Button>
          </div>
        </fieldset>
      )}
    </>
  );
}
