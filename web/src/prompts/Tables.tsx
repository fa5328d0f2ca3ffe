import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type DrawTable, send, view } from "../api";
import { announce, Button, copy } from "../ui";
import { Reading } from "./Reading";
import { TableEditor } from "./TableEditor";
import "./prompts.css";

function Result({ drawn, own, onEdit }: { drawn: string; own: boolean; onEdit: () => void }) {
  const [rewording, setRewording] = useState(false);
  if (rewording) return <Reading words={drawn} onDone={() => setRewording(false)} />;
  return (
    <>
      <p class="screen prose prompts-drawn">{drawn}</p>
      <div class="row wrap tight">
        <Button icon="send" onClick={() => send({ do: "speak", text: drawn })}>
          Read out
        </Button>
        <Button kind="quiet" icon="pen" label="Reword it first" onClick={() => setRewording(true)} />
        <Button kind="quiet" icon="copy" label="Copy" onClick={() => copy(drawn)} />
        <Button kind="quiet" class="prompts-edit" onClick={onEdit}>
          {own ? "Edit table" : "Add lines"}
        </Button>
      </div>
    </>
  );
}

export function Tables() {
  const tables = view.value.draw_tables;
  const [shown, show] = useState<{ id?: string; editing?: boolean }>({});
  const table = tables.find(({ id }) => id === shown.id);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [shown, table?.drawn]);
  useEffect(() => void (table?.drawn && announce(table.drawn)), [table?.drawn]);
  const draw = async ({ id, size }: DrawTable) => {
    if (!size) show({ id, editing: true });
    else if (await send({ do: "draw_from", table: id })) show({ id });
  };
  return (
    <section class="plate stack tight prompts-tables" aria-label="Tables" ref={box}>
      <div class="row wrap tight">
        {tables.map((each) => (
          <Button key={each.id} aria-current={each === table} onClick={() => draw(each)}>
            {each.title}
          </Button>
        ))}
        <Button kind="quiet" icon="plus" onClick={() => show({ editing: true })}>
          New table
        </Button>
      </div>
      {shown.editing ? (
        <TableEditor key={shown.id} table={table} onDone={() => show(table?.drawn ? { id: table.id } : {})} />
      ) : table?.drawn ? (
        <Result
          key={table.drawn}
          drawn={table.drawn}
          own={table.own}
          onEdit={() => show({ id: table.id, editing: true })}
        />
      ) : (
        <p class="dim small">Tap one to draw from it. Only you see what comes up.</p>
      )}
    </section>
  );
}
