import { useEffect } from "preact/hooks";
import { isSpaceMan, type NoteView, send, type TableView, view } from "../api";
import { unfinished, useDraft } from "../drafts/useDraft";
import { Badge, Button, Chip, confirm, Empty, openSheet, Sheet, TextField } from "../ui";
import { type Closing, DraftSheet } from "./forms";
import { markHandoutsRead, titleOf } from "./handouts";

const LONGEST_TITLE = 200;

const BLANK = { title: "", text: "", shared: false };

const draftName = (note?: NoteView) => `note ${note?.id ?? ""}`;

function noteIn({ notes }: TableView, id?: string) {
  const note = notes.find((each) => each.id === id);
  return (
    note && { value: { title: note.title, text: note.text, shared: note.shared }, revision: note.revision }
  );
}

function NoteEditor({ note, close }: { note?: NoteView } & Closing) {
  const work = useDraft(draftName(note), BLANK, (table) => noteIn(table, note?.id));
  const { value: draft, change } = work;
  // One that was deleted meanwhile is saved as a new note.
  const write = (value: typeof BLANK, revision?: string | null) =>
    send({ do: "note", ...value, ...(noteIn(view.peek(), note?.id) && { note: note?.id, revision }) });
  return (
    <DraftSheet title="Note" save="Save" work={work} write={write} close={close}>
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
    </DraftSheet>
  );
}

const edit = (note?: NoteView) => openSheet((close) => <NoteEditor note={note} close={close} />);

function Note({ note }: { note: NoteView }) {
  const title = titleOf(note);
  const { id, text, shared, revision } = note;
  const [verb, outcome] = note.mine
    ? ["Delete", "This can't be undone."]
    : ["Remove", "It is taken off the table."];
  const remove = async () =>
    (await confirm(`${verb} ${title}?`, outcome, verb)) && send({ do: "remove_note", note: id, revision });
  const share = () => send({ do: "note", note: id, title: note.title, text, shared: !shared, revision });
  return (
    <article class="stack tight" aria-label={title}>
      <div class={note.shared ? "console-paper" : "screen"}>
        <h3>{title}</h3>
        <p class="prose">{note.text}</p>
        {!note.mine && note.author && <p class="small">From {note.author}</p>}
      </div>
      {note.mine && (
        <div class="row">
          <Chip on={note.shared} onClick={share}>
            Shared
          </Chip>
          <Button kind="quiet" icon="pen" label={`Edit ${title}`} onClick={() => edit(note)} />
          <Button kind="quiet" icon="bin" label={`Delete ${title}`} onClick={remove} />
          {!!unfinished(draftName(note)) && <Badge tone="teal">unsaved draft</Badge>}
        </div>
      )}
      {!note.mine && note.may_remove && (
        <Button kind="quiet" icon="bin" aria-label={`Remove ${title}`} onClick={remove}>
          Remove
        </Button>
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
      {!!unfinished(draftName()) && (
        <div class="notice teal row">
          <p class="grow small">You left a note half written.</p>
          <Button onClick={() => edit()}>Carry on</Button>
        </div>
      )}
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
