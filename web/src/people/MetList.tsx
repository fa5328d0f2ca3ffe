import { useState } from "preact/hooks";
import { api, cast, entries, isWatcher, type MetView, send, useQuery } from "../api";
import { DraftForm } from "../drafts/DraftForm";
import { unfinished, useDraft } from "../drafts/useDraft";
import { Button, Empty, TextField } from "../ui";
import { PersonFace } from "./PersonFace";
import "./people.css";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "long" });

const draftName = ({ id }: MetView) => `met ${id}`;
const versionOf = (met?: MetView) => met && { value: { text: met.note }, revision: met.revision };

function NoteForm({ met, close }: { met: MetView; close: () => void }) {
  const fetchLatest = async () => versionOf((await api("GET ~/met")).met.find(({ id }) => id === met.id));
  const work = useDraft(draftName(met), { text: "" }, () => versionOf(met), fetchLatest);
  const write = ({ text }: { text: string }, revision?: string | null) =>
    send({ do: "note_met", met: met.id, text, revision });
  return (
    <DraftForm work={work} write={write} close={close}>
      <TextField
        bare
        label={`Your note on ${met.name}`}
        placeholder="Nobody else sees this."
        rows={3}
        value={work.value.text}
        onInput={(text) => work.change({ text })}
      />
    </DraftForm>
  );
}

function Acquaintance({ met, onNoted }: { met: MetView; onNoted: () => void }) {
  const [writing, setWriting] = useState(!!unfinished(draftName(met)));
  const { name, role, at, where, note } = met;
  const close = () => {
    setWriting(false);
    onNoted();
  };
  return (
    <li class="plate stack tight" aria-label={name}>
      <div class="row">
        <PersonFace of={met} size="3.6rem" />
        <div class="grow">
          <p class="tape">{name}</p>
          {role && <p>{role}</p>}
          <p class="dim small">{[`Met ${DAY.format(at * 1000)}`, where].filter(Boolean).join(" · ")}</p>
        </div>
        {!writing && !isWatcher.value && (
          <Button kind="quiet" icon="pen" label={`Note on ${name}`} onClick={() => setWriting(true)} />
        )}
      </div>
      {writing ? <NoteForm met={met} close={close} /> : note && <p class="prose people-note">{note}</p>}
    </li>
  );
}

/** Those whom this seat has met, as it knew them. */
export function MetList() {
  const [notes, setNotes] = useState(0);
  // A meeting shows in the cast. A voice from offstage, or an undo, shows only in the log.
  const inSight = cast.value.map(({ name, role, face, portrait, picture }) => [
    name,
    role,
    face,
    portrait,
    picture,
  ]);
  const logged = entries.value.filter(
    ({ undoes, redoes, lines }) => undoes || redoes || lines.some(({ what }) => what === "spoke"),
  );
  const { answer, error } = useQuery("GET ~/met", {}, [inSight, logged.at(-1)?.id, notes]);
  if (!answer) return error ? <p class="notice red">{error}</p> : null;
  if (!answer.met.length)
    return <Empty note="Nobody has been offended yet.">Everyone you meet is written down here.</Empty>;
  return (
    <ul class="grid people-met" aria-label="People met">
      {answer.met.map((met) => (
        <Acquaintance key={met.id} met={met} onNoted={() => setNotes(notes + 1)} />
      ))}
    </ul>
  );
}
