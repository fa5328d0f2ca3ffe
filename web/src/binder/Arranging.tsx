import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type BinderContents, send } from "../api";
import { Button, Form, Select, TextField, toast } from "../ui";
import { destinations, directlyIn, type Filed, LONGEST_TITLE, TOP } from "./tree";

export const move = ({ kind, id }: Filed, folder: string, before?: string) =>
  kind === "page"
    ? send({ do: "move_page", page: id, folder, before })
    : send({ do: "move_folder", folder: id, inside: folder, before });

const rename = ({ kind, id }: Filed, title: string) =>
  kind === "page"
    ? send({ do: "rename_page", page: id, title })
    : send({ do: "rename_folder", folder: id, title });

async function remove({ kind, id, title }: Filed): Promise<void> {
  const removing =
    kind === "page" ? send({ do: "remove_page", page: id }) : send({ do: "remove_folder", folder: id });
  if (await removing) toast(`Removed “${title}”. Undo brings it back.`);
}

interface ArrangingProps {
  filed: Filed;
  contents: BinderContents;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Renames, moves, reorders or removes a page or a folder. */
export function Arranging({ filed, contents, children }: ArrangingProps) {
  const title = useSignal(filed.title);
  const row = directlyIn(filed.kind === "page" ? contents.pages : contents.folders, filed.folder);
  const at = row.findIndex(({ id }) => id === filed.id);
  const shift = (by: 1 | -1) => (
    <Button
      icon={by < 0 ? "up" : "down"}
      label={by < 0 ? "Move up" : "Move down"}
      aria-disabled={!row[at + by]}
      onClick={() => row[at + by] && move(filed, filed.folder, row[by < 0 ? at - 1 : at + 2]?.id)}
    />
  );
  return (
    <section class="plate stack tight binder-arranging" aria-label={`Arrange ${filed.title}`}>
      <Form class="row tight" onSubmit={() => rename(filed, title.value)}>
        <TextField
          class="grow"
          label="Title"
          required
          maxLength={LONGEST_TITLE}
          value={title.value}
          onInput={(typed) => (title.value = typed)}
        />
        <Button type="submit">Rename</Button>
      </Form>
      <div class="row tight">
        <Select
          class="grow"
          label="Folder"
          value={filed.folder}
          options={[[TOP, "None"], ...destinations(contents, filed)]}
          onChange={(folder) => move(filed, folder)}
        />
        {shift(-1)}
        {shift(1)}
      </div>
      <div class="row wrap tight">
        {children}
        <Button kind="danger" icon="bin" onClick={() => remove(filed)}>
          Remove
        </Button>
      </div>
    </section>
  );
}
