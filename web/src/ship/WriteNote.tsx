import { useState } from "preact/hooks";
import { type AnnotationView, send, type TableView } from "../api";
import { DraftForm } from "../drafts/DraftForm";
import { unfinished, useDraft } from "../drafts/useDraft";
import { Button, TextField } from "../ui";
import "./ship.css";

export const LONGEST_NOTE = 4000;

interface NoteProps {
  /** The id of a thing, a system or a pin. */
  about: string;
  name: string;
  secret?: boolean;
  noteIn: (table: TableView) => AnnotationView | null | undefined;
}

const draftName = ({ about, secret }: NoteProps) => `${secret ? "secret" : "note"} on ${about}`;
const titleOf = ({ name, secret }: NoteProps) => `${secret ? "Secret" : "Note"} on ${name}`;

function NoteForm({ close, ...props }: NoteProps & { close: () => void }) {
  const { about, secret, noteIn } = props;
  const work = useDraft(draftName(props), { text: "" }, (table) => {
    const note = noteIn(table);
    return note ? { value: { text: note.text }, revision: note.revision } : undefined;
  });
  const write = ({ text }: { text: string }, revision?: string | null) =>
    send({ do: "annotate", about, secret, text, revision });
  return (
    <DraftForm class="ship-writing" work={work} write={write} close={close}>
      <TextField
        label={titleOf(props)}
        placeholder={secret ? "No player sees this." : undefined}
        rows={2}
        maxLength={LONGEST_NOTE}
        value={work.value.text}
        onInput={(text) => work.change({ text })}
      />
    </DraftForm>
  );
}

/** A button that turns into the note's form, and stays one while there is a draft. */
export function WriteNote(props: NoteProps) {
  const [writing, setWriting] = useState(!!unfinished(draftName(props)));
  return writing ? (
    <NoteForm {...props} close={() => setWriting(false)} />
  ) : (
    <Button
      kind="quiet"
      icon={props.secret ? "hidden" : "pen"}
      aria-label={titleOf(props)}
      onClick={() => setWriting(true)}
    >
      {props.secret ? "Secret" : "Note"}
    </Button>
  );
}
