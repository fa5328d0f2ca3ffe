import { computed, signal, useSignal } from "@preact/signals";
import { openAdventures, saveAdventure } from "../adventures/open";
import { apiResponse, type BinderContents, view } from "../api";
import { Badge, Button, classes, downloadReply, Icon, type IconName, storedDraft } from "../ui";
import { Adding } from "./Adding";
import { Arranging, move } from "./Arranging";
import { ImportButton, ImportNotice, importFile } from "./Importing";
import { openPage } from "./open";
import { directlyIn, type Filed, foldersTo, TOP } from "./tree";

const PAGES_AT_A_TIME = 150;

const stagedPage = computed(() => view.value.stage?.page);

/** The folder in which something is being added, the row that is being arranged, and the one being dragged over. */
const addingIn = signal<string | null>(null);
const arranged = signal<string | null>(null);
const dropTarget = signal<string | null>(null);
let dragged: Filed | null = null;

const folding = () => storedDraft<Record<string, boolean>>("binder-folders");

/** Until he says otherwise, only a folder that stands alone is open. */
const isOpen = (id: string, alone: boolean) => folding().value?.[id] ?? alone;

function setOpen(ids: string[], open: boolean): void {
  folding().value = { ...folding().peek(), ...Object.fromEntries(ids.map((id) => [id, open])) };
}

/** Goes to the contents, with a folder open. */
export function openFolder(contents: BinderContents, folder: string): void {
  setOpen(
    foldersTo(contents, folder).map(({ id }) => id),
    true,
  );
  openPage(null);
}

/** A page that is dropped on a folder goes into it. Otherwise it goes in front of what it is dropped on. */
function dropping(on: Filed) {
  const takes = () => dragged && dragged.id !== on.id && (dragged.kind === "page" || on.kind === "folder");
  return {
    onDragStart: () => (dragged = on),
    onDragEnd: () => (dragged = dropTarget.value = null),
    onDragOver(event: DragEvent) {
      if (!takes()) return;
      event.preventDefault();
      dropTarget.value = on.id;
    },
    onDrop() {
      if (dragged && takes())
        dragged.kind === on.kind ? move(dragged, on.folder, on.id) : move(dragged, on.id);
    },
  };
}

interface RowProps {
  filed: Filed;
  contents: BinderContents;
  icon: IconName;
  /** For a folder. */
  open?: boolean;
}

function Row({ filed, contents, icon, open }: RowProps) {
  const { id, kind, title } = filed;
  const arranging = arranged.value === id;
  const addHere = () => {
    arranged.value = null;
    addingIn.value = id;
    setOpen([id], true);
  };
  return (
    <>
      <div
        class={classes("row tight binder-entry", dropTarget.value === id && "binder-drop")}
        draggable
        {...dropping(filed)}
      >
        <button
          type="button"
          class={`binder-row grow binder-row-${kind}`}
          aria-expanded={open}
          onClick={() => (kind === "page" ? openPage(id) : setOpen([id], !open))}
        >
          <Icon name={icon} />
          <span class="grow">{title}</span>
          {kind === "page" && stagedPage.value === id && <Badge tone="amber">On stage</Badge>}
        </button>
        {open && <Button kind="quiet" icon="plus" label={`Add to ${title}`} onClick={addHere} />}
        <Button
          kind="quiet"
          icon="more"
          label={`Arrange ${title}`}
          aria-expanded={arranging}
          onClick={() => (arranged.value = arranging ? null : id)}
        />
      </div>
      {arranging && (
        <Arranging filed={filed} contents={contents}>
          {kind === "folder" && (
            <>
              <Button icon="download" onClick={() => saveAdventure(id)}>
                Save as an adventure
              </Button>
              <ImportButton folder={id} />
            </>
          )}
        </Arranging>
      )}
    </>
  );
}

const addingAt = (folder: string) =>
  addingIn.value === folder && <Adding folder={folder} onDone={() => (addingIn.value = null)} />;

function Level({ contents, folder }: { contents: BinderContents; folder: string }) {
  const most = useSignal(PAGES_AT_A_TIME);
  const pages = directlyIn(contents.pages, folder);
  const folders = directlyIn(contents.folders, folder);
  return (
    <ul class="binder-level">
      {pages.slice(0, most.value).map((page) => (
        <li key={page.id}>
          <Row filed={{ ...page, kind: "page" }} contents={contents} icon={page.scene ? "quote" : "page"} />
        </li>
      ))}
      {pages.length > most.value && (
        <li>
          <Button kind="quiet" icon="down" onClick={() => (most.value += PAGES_AT_A_TIME)}>
            More of the {pages.length} pages
          </Button>
        </li>
      )}
      {folders.map((inner) => {
        const open = isOpen(inner.id, folders.length === 1);
        return (
          <li key={inner.id}>
            <Row
              filed={{ ...inner, kind: "folder" }}
              contents={contents}
              icon={open ? "down" : "next"}
              open={open}
            />
            {open && addingAt(inner.id)}
            {open && <Level contents={contents} folder={inner.id} />}
          </li>
        );
      })}
    </ul>
  );
}

async function importDropped(event: DragEvent): Promise<void> {
  event.preventDefault();
  for (const file of [...(event.dataTransfer?.files ?? [])]) await importFile(file, TOP);
}

export function Contents({ contents }: { contents: BinderContents }) {
  const empty = !contents.pages.length && !contents.folders.length;
  const add = () => (addingIn.value = TOP);
  return (
    <section
      class="stack binder-contents"
      aria-label="Contents"
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={importDropped}
    >
      {addingAt(TOP) || (
        <div class="row wrap tight spread binder-actions">
          <Button icon={empty ? "pen" : "plus"} onClick={add}>
            {empty ? "Write a first page" : "New"}
          </Button>
          <Button kind="quiet" icon="book" onClick={openAdventures}>
            Adventures
          </Button>
          <ImportButton folder={TOP} />
          {!empty && (
            <Button
              kind="quiet"
              icon="download"
              onClick={() => apiResponse("GET ~/binder/file").then(downloadReply)}
            >
              Export
            </Button>
          )}
        </div>
      )}
      <ImportNotice />
      {empty ? (
        <p class="pen">Nobody sees the binder but you.</p>
      ) : (
        <Level contents={contents} folder={TOP} />
      )}
    </section>
  );
}
