import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { send } from "../api";
import { randomId } from "../api/http";
import { Button, Form, TextField } from "../ui";
import { openPage } from "./open";
import { LONGEST_TITLE } from "./tree";

const SCENE = `> What the crew see and hear as they arrive. Stage puts this on every screen.

What is really going on. Only you see this.

**Look around** (Brain + Eyes). Success: they find a clue. Failure: the clue finds them.

> What happens next, for when they have had a good look.
`;

/** The page whose editor is open. */
export const editing = signal<string | null>(null);

export async function addPage(title: string, folder: string, text = ""): Promise<boolean> {
  const page = randomId(2);
  if (!(await send({ do: "add_page", page, title, folder, text }))) return false;
  editing.value = page;
  openPage(page);
  return true;
}

/** Asks for a title, and makes a scene, a blank page or a folder of it. */
export function Adding({ folder, onDone }: { folder: string; onDone: () => void }) {
  const title = useSignal("");
  const box = useRef<HTMLDivElement>(null);
  const field = () => box.current?.querySelector("input");
  useLayoutEffect(() => field()?.focus(), []);
  const making = (make: (title: string) => Promise<unknown>) => async () => {
    if (field()?.reportValidity() && (await make(title.value))) onDone();
  };
  return (
    <div ref={box} class="plate">
      <Form class="stack tight" onSubmit={making((title) => addPage(title, folder, SCENE))}>
        <TextField
          label="Title"
          placeholder="The galley"
          required
          maxLength={LONGEST_TITLE}
          value={title.value}
          onInput={(typed) => (title.value = typed)}
        />
        <div class="row wrap tight">
          <Button kind="primary" icon="quote" type="submit">
            Scene
          </Button>
          <Button icon="page" onClick={making((title) => addPage(title, folder))}>
            Blank page
          </Button>
          <Button
            icon="folder"
            onClick={making((title) => send({ do: "add_folder", title, inside: folder }))}
          >
            Folder
          </Button>
          <Button kind="quiet" onClick={onDone}>
            Cancel
          </Button>
        </div>
      </Form>
    </div>
  );
}
