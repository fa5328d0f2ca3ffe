/** The ways to open a new table. */
import built from "virtual:built";
import { createAsHost, type NewVoyageTable, type Playbill } from "../api";
import { soloTable } from "../story/open";
import { boarding } from "./Boarding";
import { progress } from "./engine";
import { seatFriend } from "./holders";

export const VOYAGE = "voyage";
const REAL_TABLE = "At a real table";

export const goTo = (table: string) => location.assign(`#/table/${table}`);

export const titleOf = (story: string) =>
  story === VOYAGE ? "The voyage" : built.shelf.stories.find(({ id }) => id === story)?.title;

/**
 * Until the engine is ready, the seed is one for which the build has drawn the crew of `story`, so that they can be
 * met meanwhile.
 */
async function board(title: string, open: (seed?: number) => Promise<{ table: string }>, story = "") {
  if (progress.peek().stage === "ready") return goTo((await open()).table);
  const drawn = built.crews[story] ?? [];
  const met = drawn[Math.floor(Math.random() * drawn.length)];
  boarding.value = { title, crew: met?.crew ?? [], opening: open(met?.seed).then(({ table }) => table) };
}

export function startStory(play: Playbill): Promise<void> {
  const { stories = [], file, seed } = play;
  const open = (drawn?: number) =>
    createAsHost("POST /api/story-tables", { body: { play: { ...play, seed: seed ?? drawn } } });
  return board(
    file?.name ?? stories.map(titleOf).join(" + "),
    open,
    file || seed != null ? "" : stories.join("+"),
  );
}

export function startVoyage(launch: NewVoyageTable): Promise<void> {
  const open = (drawn?: number) =>
    createAsHost("POST /api/voyage-tables", { body: { ...launch, seed: launch.seed ?? drawn } });
  return board(launch.ship ?? "The voyage", open, launch.seed == null ? VOYAGE : "");
}

const waitingTable = (player?: string) => createAsHost("POST /api/story-tables", { body: { player } });

export const gatherFriends = (player: string) => board("Friends round one phone", () => waitingTable(player));

export const bringOwn = () =>
  board("Your own Crew Member", async () => {
    const opened = await waitingTable();
    soloTable.value = opened.table;
    return opened;
  });

/** The real Space Man is across the room, so his seat here is empty. */
export const keepASheet = () =>
  board(REAL_TABLE, async () => {
    const opened = await createAsHost("POST /api/tables", { body: { name: REAL_TABLE } });
    await seatFriend(opened.table, "Player");
    return opened;
  });
