/**
 * The tables in IndexedDB, as `drifting/site/storage.py` asks for them. Each call is one transaction, so tabs can share
 * a table as servers do. Bytes are kept as text, a character for each. This is a stored format: see docs/site.md.
 */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";

export interface Heading {
  id: string;
  name: string;
  played: number;
  head: number;
  revision: number;
  access: string;
}
interface StoredEvent {
  seq: number;
  id: string;
  body: string;
  command: string | null;
  reply: string | null;
}
interface Picture {
  name: string;
}
type Key = [table: string, within: string];

interface Schema extends DBSchema {
  tables: { key: string; value: Heading };
  events: {
    key: [string, number];
    value: StoredEvent & { table: string };
    indexes: { id: Key; command: Key };
  };
  snapshots: { key: string; value: { table: string; seq: number; body: string } };
  blobs: { key: Key; value: Picture & { table: string } };
}
const STORES: StoreNames<Schema>[] = ["tables", "events", "snapshots", "blobs"];
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

function makeStores(database: IDBPDatabase<Schema>): void {
  database.createObjectStore("tables", { keyPath: "id" });
  const events = database.createObjectStore("events", { keyPath: ["table", "seq"] });
  events.createIndex("id", ["table", "id"]);
  events.createIndex("command", ["table", "command"]);
  database.createObjectStore("snapshots", { keyPath: "table" });
  database.createObjectStore("blobs", { keyPath: ["table", "name"] });
}

/** An array sorts after any number or text. */
const allOf = (table: string) => IDBKeyRange.bound([table], [table, []]);

async function append(stores: Writing, heading: Heading, events: StoredEvent[]): Promise<void> {
  const adding = events.map((event) => stores.objectStore("events").add({ ...event, table: heading.id }));
  await Promise.all([...adding, stores.objectStore("tables").put(heading)]);
}

export class Database {
  private opening?: Promise<IDBPDatabase<Schema>>;

  /** `home` is the site's address, as several sites may share a host. */
  constructor(private home: string) {}

  /** Null where there are already `most` tables. */
  create(heading: Heading, events: StoredEvent[], pictures: Picture[], tokenHash: string, most: number) {
    return this.write(async (stores) => {
      const all = await stores.objectStore("tables").getAll();
      const earlier = all.find(({ access }) => access.includes(tokenHash));
      if (earlier || all.length >= most) return earlier ?? null;
      await append(stores, heading, events);
      for (const each of pictures) await stores.objectStore("blobs").put({ ...each, table: heading.id });
      return heading;
    });
  }

  commit(heading: Heading, events: StoredEvent[]) {
    return this.write(async (stores) => {
      const commands = stores.objectStore("events").index("command");
      const [stored, ...repeats] = await Promise.all([
        stores.objectStore("tables").get(heading.id),
        ...events.map(({ command }) => command && commands.count([heading.id, command])),
      ]);
      if (stored?.revision !== heading.revision - 1 || repeats.some(Boolean)) return false;
      await append(stores, heading, events);
      return true;
    });
  }

  delete(table: string) {
    return this.write(async (stores) => {
      for (const name of ["tables", "snapshots"] as const) await stores.objectStore(name).delete(table);
      for (const name of ["events", "blobs"] as const) await stores.objectStore(name).delete(allOf(table));
    });
  }

  saveSnapshot(table: string, seq: number, body: string) {
    return this.write(async (stores) => {
      if (await stores.objectStore("tables").count(table))
        await stores.objectStore("snapshots").put({ table, seq, body });
    });
  }

  async heading(table: string) {
    return (await this.open()).get("tables", table);
  }

  /** The last played is first. */
  async headings() {
    return (await (await this.open()).getAll("tables")).sort((a, b) => b.played - a.played);
  }

  async bodies(table: string, after: number, upTo: number) {
    if (upTo <= after) return [];
    const events = await (await this.open()).getAll(
      "events",
      IDBKeyRange.bound([table, after + 1], [table, upTo]),
    );
    return events.map(({ body }) => body);
  }

  async find(table: string, id: string) {
    return (await this.open()).getFromIndex("events", "id", [table, id]);
  }

  async replies(table: string, commands: string[]) {
    const index = (await this.open()).transaction("events").store.index("command");
    const found = await Promise.all(commands.map((command) => index.get([table, command])));
    return found.flatMap((event) => (event ? [[event.command, event.reply ?? ""]] : []));
  }

  async snapshot(table: string) {
    return (await this.open()).get("snapshots", table);
  }

  async blobs(table: string, name: string | null) {
    return (await this.open()).getAll("blobs", name === null ? allOf(table) : [table, name]);
  }

  /** Safari drops the connection of a tab that sleeps, so after any failure the next call makes another. */
  close(): void {
    this.opening?.then((database) => database.close()).catch(() => {});
    this.opening = undefined;
  }

  private open() {
    const close = () => this.close();
    const name = `drift:${new URL(this.home).pathname}`;
    this.opening ??= openDB<Schema>(name, 1, { upgrade: makeStores, blocking: close, terminated: close });
    return this.opening;
  }

  /** Resolves once it is on the disk. */
  private async write<T>(work: (stores: Writing) => Promise<T>): Promise<T> {
    const stores = (await this.open()).transaction(STORES, "readwrite", { durability: "strict" });
    try {
      return (await Promise.all([work(stores), stores.done]))[0];
    } catch (error) {
      try {
        stores.abort();
      } catch {} // it has ended already
      throw stores.error ?? error;
    }
  }
}

export function troubleWith(error: unknown): string {
  const { name } = error as Error;
  if (name === "QuotaExceededError")
    return "This device is full, so the game is paused. Nothing is lost: free some space, and carry on.";
  if (name === "VersionError")
    return "Your games were saved by a newer version. Close this tab, and open it again.";
  return "This browser won't let the game save, so it is paused. Leave private browsing, or allow this site's data.";
}

/** Carries out a call that is given as JSON: a method's name, and then its arguments. */
export async function answer(
  database: Database,
  call: string,
): Promise<{ result?: unknown; trouble?: string }> {
  const [method, ...given] = JSON.parse(call) as [keyof Database, ...unknown[]];
  try {
    return { result: await Reflect.apply(database[method], database, given) };
  } catch (error) {
    database.close();
    return { trouble: troubleWith(error) };
  }
}
