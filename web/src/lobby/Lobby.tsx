import { useEffect, useState } from "preact/hooks";
import { asHost, type ImportedTable, type TableSummary, type Lobby as Tables } from "../api";
import { json, request, tablePath } from "../api/http";
import { hostKey, keep, keyring, openTable, returnAsOwner } from "../api/keyring";
import { PlayNow } from "../story/PlayNow";
import { Button, confirm, downloadReply, Form, pickFile, reason, TextField, toast } from "../ui";
import { KeptSeats, keptSeats } from "./KeptSeats";
import { Porch } from "./Porch";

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

function OldTable({
  summary: { table, name, played },
  onGone,
}: {
  summary: TableSummary;
  onGone: () => void;
}) {
  const token = hostKey.value;
  const remove = async () => {
    const warning = `“${name}” will be gone for good, with its characters, maps and log. Export it first if in doubt.`;
    if (!(await confirm("Delete this table?", warning, "Delete for good"))) return;
    await json(tablePath(table), { method: "DELETE", token });
    for (const [slot, key] of Object.entries(keyring.value)) if (key.table === table) keep(slot, null);
    onGone();
  };
  return (
    <li class="row tight">
      <Button class="berth" onClick={() => returnAsOwner(table)}>
        <span class="grow">{name}</span>
        <span class="small">
          {new Date(played * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" })}
        </span>
      </Button>
      <Button
        kind="quiet"
        icon="download"
        label={`Export ${name}`}
        onClick={() => request(tablePath(table, "/export"), { token }).then(downloadReply)}
      />
      <Button kind="quiet" icon="bin" label={`Delete ${name}`} onClick={remove} />
    </li>
  );
}

function Hosting() {
  const [tables, setTables] = useState<TableSummary[]>();
  const [error, setError] = useState("");
  const refresh = () =>
    asHost<Tables>("api/tables").then(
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
    const { warnings } = await asHost<ImportedTable>("api/imports", file);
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
  return (
    <>
      <PlayNow />
      <NewTable />
      <section class="plate stack">
        <h2 class="tape">Old tables</h2>
        {tables.length ? (
          <ul class="stack">
            {tables.map((summary) => (
              <OldTable key={summary.table} summary={summary} onGone={refresh} />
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
  return (
    <Porch note="Engines: no. Air: some. Biscuits: yes.">
      <KeptSeats seats={keptSeats((_, owner) => !(hosting && owner))} />
      {hosting ? (
        <Hosting />
      ) : (
        <section class="plate stack">
          <h2 class="tape">Getting aboard</h2>
          <p>To join a game, scan the host's QR code or open their invite link.</p>
          <p>
            To host one, open the link that <code>drift serve</code> printed when it started.
          </p>
        </section>
      )}
    </Porch>
  );
}
