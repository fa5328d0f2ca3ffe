import { useEffect, useState } from "preact/hooks";
import { createAsHost, type TableSummary } from "../api";
import { api, apiResponse } from "../api/http";
import { hostKey, keep, keyring, openTable, returnAsOwner } from "../api/keyring";
import { ShareButton } from "../seats/ShareButton";
import { PlayNow } from "../story/PlayNow";
import {
  Button,
  clearErrorToasts,
  confirm,
  downloadReply,
  Form,
  lazy,
  openSheet,
  pickFile,
  reason,
  TextField,
  toast,
} from "../ui";
import { VoyagesUnderWay, voyagesUnderWay } from "../voyage/launch/VoyageOffer";
import { KeptSeats, keptSeats } from "./KeptSeats";
import { LobbyFrame } from "./LobbyFrame";

const Notices = lazy(async () => (await import("./Notices")).Notices);

function NewTable() {
  const [name, setName] = useState("");
  const usual = `${new Date().toLocaleDateString("en-GB", { weekday: "long" })}'s game`;
  return (
    <Form class="plate stack" onSubmit={() => openTable(name.trim() || usual)}>
      <h2 class="tape">Be the Space Man</h2>
      <TextField label="Table name" value={name} onInput={setName} placeholder={usual} maxLength={80} />
      <Button type="submit" kind="primary" big>
        New table
      </Button>
    </Form>
  );
}

const dated = (seconds: number, timeStyle?: "short") =>
  new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle });

interface OldTableProps {
  summary: TableSummary;
  /** What tells it from a table of the same name. */
  mark?: string;
  onGone: () => void;
}

function OldTable({ summary: { table, name, played }, mark, onGone }: OldTableProps) {
  const aside = mark ? ` (${mark})` : "";
  const token = hostKey.value;
  const remove = async () => {
    const warning = `“${name}”${aside} will be gone for good, with its characters, maps and log. Export it first if in doubt.`;
    if (!(await confirm("Delete this table?", warning, "Delete for good"))) return;
    await api("DELETE ~", { table, token });
    for (const [slot, key] of Object.entries(keyring.value)) if (key.table === table) keep(slot, null);
    onGone();
  };
  return (
    <li class="row tight">
      <Button class="berth old-table" onClick={() => returnAsOwner(table)}>
        <span class="grow">
          {name} {mark && <small class="dim">{mark}</small>}
        </span>
        <span class="small">{dated(played)}</span>
      </Button>
      <Button
        kind="quiet"
        icon="bell"
        label={`Notices for ${name}${aside}`}
        onClick={() => openSheet((close) => <Notices table={table} name={name} onClose={close} />)}
      />
      <Button
        kind="quiet"
        icon="download"
        label={`Export ${name}${aside}`}
        onClick={() => apiResponse("GET ~/export", { table, token }).then(downloadReply)}
      />
      <Button kind="quiet" icon="bin" label={`Delete ${name}${aside}`} onClick={remove} />
    </li>
  );
}

function Hosting() {
  const [tables, setTables] = useState<TableSummary[]>();
  const [error, setError] = useState("");
  const [imported, setImported] = useState("");
  const refresh = () =>
    api("GET /api/tables", { token: hostKey.peek() }).then(
      (lobby) => {
        setTables(lobby.tables);
        setError("");
      },
      (failure) => setError(reason(failure)),
    );
  useEffect(() => void refresh(), [hostKey.value]);
  const importTable = async () => {
    const file = await pickFile("");
    if (!file) return;

    const { table, warnings } = await createAsHost("POST /api/imports", {
      query: { name: file.name },
      body: file,
    });
    clearErrorToasts();
    setImported(table);
    toast(["Imported as a new table.", ...warnings].join(" "), warnings.length ? "amber" : "teal");
    await refresh();
  };
  if (error)
    return (
      <div class="plate stack">
        <p role="alert">{error}</p>
        <Button onClick={refresh}>Try again</Button>
      </div>
    );
  if (!tables) return null;
  const markOf = ({ table, name, created }: TableSummary) => {
    if (!tables.some((other) => other.name === name && other.table !== table)) return;
    return table === imported ? "just imported" : `added ${dated(created, "short")}`;
  };
  return (
    <>
      <PlayNow />
      <NewTable />
      <ShareButton />
      <section class="plate stack">
        <h2 class="tape">Old tables</h2>
        {tables.length ? (
          <ul class="stack">
            {tables.map((summary) => (
              <OldTable key={summary.table} summary={summary} mark={markOf(summary)} onGone={refresh} />
            ))}
          </ul>
        ) : (
          <p class="dim">None yet. Tables save themselves as you play.</p>
        )}
        <Button kind="quiet" icon="upload" onClick={importTable}>
          Import a table
        </Button>
      </section>
    </>
  );
}

export function Lobby() {
  const hosting = !!hostKey.value;
  const sailing = voyagesUnderWay().map(({ table }) => table);
  return (
    <LobbyFrame note="Engines: no. Air: some. Biscuits: yes.">
      <VoyagesUnderWay />
      <KeptSeats seats={keptSeats((table, owner) => !(hosting && owner) && !sailing.includes(table))} />
      {hosting ? (
        <Hosting />
      ) : (
        <section class="plate stack">
          <h2 class="tape">Getting aboard</h2>
          <p>To join a game, scan the host's QR code or open their invite link.</p>
          <p>To host one, open the link that the server printed when it started.</p>
        </section>
      )}
    </LobbyFrame>
  );
}
