import { computed, signal } from "@preact/signals";
import { api, type Card, type Character, cast, type FightWanted, type MadeFight, send } from "../api";
import { plural, toast } from "../ui";

/** Everyone at the table takes part unless left out, so that newcomers count at once. */
const leftOut = signal<string[]>([]);

/** Baddies who are being tried out, and are not at the table. */
export const extras = signal<Character[]>([]);

export const able = computed(() =>
  cast.value.filter(({ state, backstage }) => (state === "ok" || state === "waking") && !backstage?.bound),
);
export const picked = computed(() => able.value.filter(({ id }) => !leftOut.value.includes(id)));

export function toggle({ id }: Card): void {
  const others = leftOut.value.filter((other) => other !== id);
  leftOut.value = leftOut.value.includes(id) ? others : [...others, id];
}

export function tryOut(baddie: Character): void {
  const names = extras.value.map(({ name }) => name);
  const stem = (baddie.name ?? "").replace(/ \d+$/, "").slice(0, 110);
  let name = baddie.name;
  for (let number = 2; names.includes(name); number++) name = `${stem} ${number}`;
  extras.value = [...extras.value, { ...baddie, name, id: null, kind: "baddie" }];
}

/** Swaps one of the extras for another, or for nobody. */
export function replace(baddie: Character, ...others: Character[]): void {
  extras.value = extras.value.flatMap((each) => (each === baddie ? others : [each]));
}

/** The made baddies are the whole of their side, so those at the table are left out. */
export async function makeFight(aim: FightWanted["aim"]): Promise<void> {
  const who = picked.value.map(({ id }) => id);
  const made = await api<MadeFight>("/lab/fight", { body: { who, aim } }).catch((error) => {
    if (error.status !== 409) throw error; // a later tap has taken this one's place
  });
  if (!made) return;
  const baddies = picked.value.filter(({ kind }) => kind === "baddie");
  leftOut.value = [...leftOut.value, ...baddies.map(({ id }) => id)];
  extras.value = made.baddies;
  if (!made.on_target) toast("No squad gives this crew quite that fight. This is the nearest.", "amber");
}

export async function addToTable(hidden: boolean): Promise<void> {
  const baddies = extras.value;
  for (const character of baddies) {
    if (!(await send({ do: "add", character, hidden }))) return;
    replace(character);
  }
  toast(`${plural(baddies.length, "baddie")} added${hidden ? ", hidden from the players" : ""}.`);
}
