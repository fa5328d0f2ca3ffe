import { signal } from "@preact/signals";
import { api, createAsHost } from "../api";
import { hostKey, keep, keyring } from "../api/keyring";
import { Button, confirm, pickFile, toast } from "../ui";
import { Database, type Heading, troubleWith } from "./database";
import { home } from "./engine";
import { Keeping, saveBackup } from "./Keeping";
import { goTo } from "./starting";

/** Read by the page itself, so that they show before the engine has started. */
export const games = signal<Heading[]>([]);
export const storageTrouble = signal("");

export async function loadGames(): Promise<void> {
  const database = new Database(home);
  try {
    games.value = await database.headings();
  } catch (error) {
    storageTrouble.value = troubleWith(error);
  }
  database.close();
}

export const nameOf = ({ name }: Heading) =>
  new TextDecoder().decode(Uint8Array.from(name, (byte) => byte.charCodeAt(0)));

async function importGame(): Promise<void> {
  const file = await pickFile("");
  if (!file) return;
  const { warnings } = await createAsHost("POST /api/imports", { query: { name: file.name }, body: file });
  toast(["Imported as a new game.", ...warnings].join(" "), warnings.length ? "amber" : "teal");
  await loadGames();
}

function Game({ game }: { game: Heading }) {
  const name = nameOf(game);
  const remove = async () => {
    const warning = `“${name}” will be gone for good. Save a backup first if in doubt.`;
    if (!(await confirm("Delete this game?", warning, "Delete for good"))) return;
    await api("DELETE ~", { table: game.id, token: hostKey.peek() });
    for (const [slot, key] of Object.entries(keyring.peek())) if (key.table === game.id) keep(slot, null);
    await loadGames();
  };
  const played = new Date(game.played * 1000).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="row tight">
      <Button class="berth" onClick={() => goTo(game.id)}>
        <span class="grow">
          {name} <small class="dim">{played}</small>
        </span>
      </Button>
      <Button
        kind="quiet"
        icon="download"
        label={`Save a backup of ${name}`}
        onClick={() => saveBackup(game.id)}
      />
      <Button kind="quiet" icon="bin" label={`Delete ${name}`} onClick={remove} />
    </li>
  );
}

export function Games() {
  const importing = (
    <Button kind="quiet" icon="upload" onClick={importGame}>
      Import a game
    </Button>
  );
  if (!games.value.length) return importing;
  return (
    <section class="plate stack">
      <h2 class="tape">Your games</h2>
      <ul class="stack">
        {games.value.map((game) => (
          <Game key={game.id} game={game} />
        ))}
      </ul>
      <Keeping />
      {importing}
    </section>
  );
}
