import { useEffect } from "preact/hooks";
import { isSpaceMan, type NoteView, send, view } from "../api";
import { Button, Chip, confirm, Empty, openSheet, Sheet, TextField } from "../ui";
import { markHandoutsRead, titleOf } from "./handouts";
import { type Closing, FormSheet, useDraft } from "./parts";

const LONGEST_TITLE = 200;

const write = ({ id, title, text, shared }: Partial<NoteView>) =>
  send({ do: "note", note: id, title, text, shared });

function NoteEditor({ note, close }: { note?: NoteView } & Closing) {
  const [draft, change, unsaved] = useDraft({ title: "", text: "", shared: false, ...note });
  return (
    <FormSheet title="Note" save="Save" onSave={() => write(draft)} unsaved={unsaved} close={close}>
      <TextField
        label="Title"
        maxLength={LONGEST_TITLE}
        value={draft.title}
        onInput={(title) => change({ title })}
      />
      <TextField label="Text" rows={8} value={draft.text} onInput={(text) => change({ text })} />
      <Chip on={draft.shared} onClick={() => change({ shared: !draft.shared })}>
        Share as a handout
      </Chip>
    </FormSheet>
  );
}

const edit = (note?: NoteView) => openSheet((close) => <NoteEditor note={note} close={close} />);

function Note({ note }: { note: NoteView }) {
  const title = titleOf(note);
  const remove = async () =>
    (await confirm(`Delete ${title}?`, "This can't be undone.", "Delete")) &&
    send({ do: "remove_note", note: note.id });
  return (
    <article class="stack tight" aria-label={title}>
      <div class={note.shared ? "console-paper" : "screen"}>
        <h3>{title}</h3>
        <p class="prose">{note.text}</p>
        {!note.mine && note.author && <p class="small">From {note.author}</p>}
      </div>
      {note.mine && (
        <div class="row">
          <Chip on={note.shared} onClick={() => write({ ...note, shared: !note.shared })}>
            Shared
          </Chip>
          <Button kind="quiet" icon="pen" label={`Edit ${title}`} onClick={() => edit(note)} />
          <Button kind="quiet" icon="bin" label={`Delete ${title}`} onClick={remove} />
        </div>
      )}
    </article>
  );
}

export function Notes({ close }: Closing) {
  const { notes } = view.value;
  useEffect(markHandoutsRead, [notes]);
  const footer = (
    <Button kind="primary" icon="plus" onClick={() => edit()}>
      New note
    </Button>
  );
  return (
    <Sheet title="Notes" onClose={close} footer={footer}>
      {[...notes].reverse().map((note) => (
        <Note key={note.id} note={note} />
      ))}
      {!notes.length && (
        <Empty
          note={
            isSpaceMan.value ? "They'll assume there was a plan." : "Somebody should be writing this down."
          }
        >
          A note is yours alone, until you share it with the table.
        </Empty>
      )}
    </Sheet>
  );
}
