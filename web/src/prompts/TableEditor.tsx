import { type DrawTable, send, type TableView, view } from "../api";
import { DraftNotices } from "../drafts/DraftNotices";
import { useDraft } from "../drafts/useDraft";
import { Button, Form, TextField } from "../ui";

const LONGEST_TITLE = 60;

function tableIn({ draw_tables }: TableView, id?: string) {
  const table = draw_tables.find((each) => each.id === id);
  return table && { value: { title: table.title, text: table.text }, revision: table.revision };
}

/** Without a table, it makes a new one. */
export function TableEditor({ table, onDone }: { table?: DrawTable; onDone: () => void }) {
  const id = table?.id;
  const work = useDraft(`draw table ${id ?? ""}`, { title: "", text: "" }, (latest) => tableIn(latest, id));
  const ours = table?.own === false;
  // One that was removed meanwhile is saved as a new table.
  const save = async () =>
    (await work.save((value, revision) =>
      send({ do: "write_table", ...value, ...(tableIn(view.peek(), id) && { table: id, revision }) }),
    )) && onDone();
  return (
    <Form class="stack tight" onSubmit={save}>
      <DraftNotices work={work} />
      {!ours && (
        <TextField
          label="Title"
          required
          placeholder="A noise in the night"
          maxLength={LONGEST_TITLE}
          value={work.value.title}
          onInput={(title) => work.change({ title })}
        />
      )}
      <TextField
        label={ours ? "Your lines" : "Lines"}
        hint={ours ? "One a line. They are shuffled in with ours." : "One a line."}
        rows={6}
        value={work.value.text}
        onInput={(text) => work.change({ text })}
      />
      <div class="row wrap tight">
        <Button kind="primary" type="submit">
          Save
        </Button>
        <Button kind="quiet" onClick={onDone}>
          Back
        </Button>
        {table?.own && (
          <Button
            kind="quiet"
            icon="bin"
            class="prompts-edit"
            onClick={async () => (await send({ do: "remove_table", table: table.id })) && onDone()}
          >
            Remove
          </Button>
        )}
      </div>
    </Form>
  );
}
