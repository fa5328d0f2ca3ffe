import { useEffect, useState } from "preact/hooks";
import { api, apiResponse, type Character, type CustomAction, send, view } from "../api";
import { kitOf } from "../crew/SheetSections";
import { editCharacter } from "../editor/open";
import {
  Button,
  Chip,
  confirm,
  downloadReply,
  Empty,
  openSheet,
  Portrait,
  pickFile,
  Sheet,
  sumOf,
  Tabs,
  toast,
  toastError,
} from "../ui";
import { ActionEditor } from "./ActionEditor";
import { ArrivalOptions, bringIn } from "./Baddies";
import type { Closing } from "./forms";
import { library, saveToLibrary, showLibrary } from "./library";

type Shelf = "actions" | "baddies";

const SHELVES = [
  { id: "actions", label: "Actions" },
  { id: "baddies", label: "Baddies" },
] as const;

const keyOf = ({ name }: CustomAction) => name.toLowerCase();
const editAction = (action?: CustomAction) =>
  openSheet((close) => <ActionEditor original={action} close={close} />);

function Delete({ shelf, name = "" }: { shelf: Shelf; name?: string }) {
  const remove = async () =>
    (await confirm(`Delete ${name}?`, "It leaves the library for good, at every table.", "Delete")) &&
    api("DELETE ~/library/{shelf}", { path: { shelf }, query: { name } }).then(showLibrary);
  return <Button kind="quiet" icon="bin" label={`Delete ${name}`} onClick={remove} />;
}

function ActionRow({ action, kept }: { action: CustomAction; kept: boolean }) {
  const { name, defence, damage, backfire } = action;
  const offered = view.value.actions.includes(action);
  const terms = [
    sumOf(action.attributes) + (defence ? ` against ${sumOf(defence)}` : ""),
    action.targets === "several" && "several targets",
    damage && `${damage} damage`,
    backfire && `${backfire} own damage on failing`,
  ];
  return (
    <li class="plate row wrap">
      <p class="console-about">
        <b>{name}</b>
        <span class="dim small">{terms.filter(Boolean).join(", ")}</span>
      </p>
      <Chip
        on={offered}
        onClick={() => send(offered ? { do: "remove_action", name } : { do: "offer_action", action })}
      >
        On offer
      </Chip>
      <Button kind="quiet" icon="pen" label={`Edit ${name}`} onClick={() => editAction(action)} />
      {kept && !library.value?.ready_made?.includes(name) && <Delete shelf="actions" name={name} />}
    </li>
  );
}

function Actions({ kept }: { kept: CustomAction[] }) {
  // The table's own version of an action stands in for the library's.
  const actions = new Map([...kept, ...view.value.actions].map((action) => [keyOf(action), action]));
  return (
    <>
      <p class="dim small">Anyone at this table can use an action that is on offer.</p>
      <ul class="stack">
        {[...actions].map(([key, action]) => (
          <ActionRow key={key} action={action} kept={kept.some((each) => keyOf(each) === key)} />
        ))}
      </ul>
      <Button kind="primary" icon="plus" onClick={() => editAction()}>
        New action
      </Button>
    </>
  );
}

function KeptBaddies({ kept }: { kept: Character[] }) {
  if (!kept.length)
    return <Empty note="Nemesis wanted.">Open a baddie's sheet and choose Keep in library.</Empty>;
  const edit = (character: Character) =>
    editCharacter({
      title: "Library baddie",
      character,
      draft: `library baddie ${character.name}`,
      save: "Save",
      onSave: (baddie) => saveToLibrary({ baddies: [baddie] }),
    });
  return (
    <>
      <ArrivalOptions />
      <ul class="stack">
        {kept.map((baddie) => (
          <li key={baddie.name} class="plate row wrap">
            <Portrait name={baddie.name} seed={baddie.portrait ?? 0} face={baddie.face} baddie />
            <p class="console-about">
              <b>{baddie.name}</b>
              <span class="dim small">{kitOf(baddie)}</span>
            </p>
            <Button onClick={() => bringIn(baddie, `arriving ${baddie.name}`)}>Send in</Button>
            <Button kind="quiet" icon="pen" label={`Edit ${baddie.name}`} onClick={() => edit(baddie)} />
            <Delete shelf="baddies" name={baddie.name} />
          </li>
        ))}
      </ul>
    </>
  );
}

async function importFile(): Promise<void> {
  const file = await pickFile(".json,.yaml,.yml");
  if (!file) return;
  await api("POST ~/library/file", { query: { name: file.name }, body: file }).then(showLibrary);
  toast(`${file.name} is in the library.`);
}

export function LibrarySheet({ first, close }: { first: Shelf } & Closing) {
  const [shelf, setShelf] = useState(first);
  useEffect(() => {
    api("GET ~/library").then(showLibrary, toastError);
  }, []);
  const { actions = [], baddies = [] } = library.value ?? {};
  const footer = (
    <>
      <Button icon="upload" onClick={importFile}>
        Import
      </Button>
      <Button icon="download" onClick={() => apiResponse("GET ~/library/file").then(downloadReply)}>
        Export
      </Button>
    </>
  );
  return (
    <Sheet title="Library" onClose={close} footer={footer}>
      <Tabs label="Shelves" tabs={SHELVES} value={shelf} onChange={setShelf} />
      {library.value && (shelf === "actions" ? <Actions kept={actions} /> : <KeptBaddies kept={baddies} />)}
    </Sheet>
  );
}
