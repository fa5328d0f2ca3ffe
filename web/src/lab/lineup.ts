import { api, type Card, type Character, cast, type FightWanted, send } from "../api";
import { plural, storedDraft, toast } from "../ui";

interface Lineup {
  /** By id, those whom the Space Man has picked or left out. */
  choices: Record<string, boolean>;
  /** Baddies who are being tried out, and are not at the table. */
  extras: Character[];
}

const draft = () => storedDraft<Lineup>("lab");
const lineup = (): Lineup => draft().value ?? { choices: {}, extras: [] };

function change(part: Partial<Lineup>): void {
  draft().value = { ...lineup(), ...part };
}

function choose(ids: string[], chosen: boolean): void {
  change({ choices: { ...lineup().choices, ...Object.fromEntries(ids.map((id) => [id, chosen])) } });
}

export const extras = (): Character[] => lineup().extras;

/** Bystanders take no part in a simulated fight. */
export const living = (): Card[] =>
  cast.value.filter(({ state, side }) => state !== "dead" && side !== "bystander");

/** Until the Space Man chooses, these are the ones that any Dramatic Situation starts with. */
export function picked(): Card[] {
  const choices = new Map(Object.entries(lineup().choices));
  return living().filter(({ id, backstage }) => choices.get(id) ?? !backstage?.hidden);
}

export const pickedIds = (): string[] => picked().map(({ id }) => id);

export const toggle = (card: Card): void => choose([card.id], !picked().includes(card));

/** Gives a baddie a name and a face that nobody at the table, or among `others`, has. */
function distinct(baddie: Character, others: Character[]): Character {
  const names = [...cast.value, ...others].map(({ name }) => name);
  const stem = (baddie.name ?? "").replace(/ \d+$/, "").slice(0, 110);
  let name = baddie.name;
  for (let number = 2; names.includes(name); number++) name = `${stem} ${number}`;
  const portrait = (name === baddie.name ? baddie.portrait : null) ?? Math.floor(Math.random() * 2 ** 31);
  return { ...baddie, name, portrait, id: null, kind: "baddie" };
}

export function tryOut(baddie: Character): void {
  change({ extras: [...extras(), distinct(baddie, extras())] });
}

/** Swaps one of the extras, whose names all differ, for another or for nobody. */
export function replace({ name }: Character, other?: Character): void {
  const rest = extras().filter((each) => each.name !== name);
  const successors = other ? [distinct(other, rest)] : [];
  change({ extras: extras().flatMap((each) => (each.name === name ? successors : [each])) });
}

/** The made baddies are the whole of their side, so those at the table are left out. */
export async function makeFight(aim: FightWanted["aim"]): Promise<void> {
  const made = await api("POST ~/lab/fight", { body: { who: pickedIds(), aim } }).catch((error) => {
    if (error.status !== 409) throw error; // a later tap has taken this one's place
  });
  if (!made) return;
  const baddies = picked().filter(({ side }) => side === "enemy");
  choose(
    baddies.map(({ id }) => id),
    false,
  );
  change({ extras: [] });
  made.baddies.forEach(tryOut);
  if (!made.on_target) toast("No squad gives this crew quite that fight. This is the nearest.", "amber");
}

/** Brings the extras to the table, where they stay picked. Gives their ids, or null if one was refused. */
async function addExtras(hidden: boolean): Promise<string[] | null> {
  const added: string[] = [];
  for (const character of extras()) {
    const receipt = await send({ do: "add", character, hidden });
    const id = receipt?.entries.flatMap(({ lines }) => lines).find(({ what }) => what === "arrives")?.who;
    if (!id) return null;
    added.push(id);
    choose([id], true);
    replace(character);
  }
  return added;
}

export async function addToTable(hidden: boolean): Promise<void> {
  const added = await addExtras(hidden);
  if (added) toast(`${plural(added.length, "baddie")} added${hidden ? ", hidden from the players" : ""}.`);
}

/** Starts the very fight that was rated. */
export async function startFight(): Promise<void> {
  const who = pickedIds();
  const added = await addExtras(false);
  if (added && (await send({ do: "start", who: [...who, ...added] }))) draft().value = null;
}
