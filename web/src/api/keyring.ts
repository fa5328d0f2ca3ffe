import { stored } from "../ui/stored";
import { api, type Call, type Route, randomId } from "./http";
import { once } from "./once";
import type { SeatView } from "./types";

export interface Key {
  table: string;
  token: string;
  /** What the seat was when last used, to label it before connecting. */
  seen?: {
    table: string;
    seat: SeatView;
    /** One that is under way, and when this seat last followed it, in milliseconds. */
    voyage?: { episode: number; played: number };
  };
}

export const hostKey = stored("host", "");

/** This browser's seats, under local names that are safe in the address bar. Two tabs may hold two seats at one table. */
export const keyring = stored<Record<string, Key>>("seats", {});

export function keep(slot: string, key: Key | null): void {
  const { [slot]: _, ...others } = keyring.peek();
  keyring.value = key ? { ...others, [slot]: key } : others;
}

/** Remembers a seat and goes to it, leaving no secret in the history. */
export function takeSeat(table: string, token: string): void {
  const slot = Object.entries(keyring.peek()).find(([, key]) => key.token === token)?.[0] ?? randomId(1);
  keep(slot, { ...keyring.peek()[slot], table, token });
  const leavesSecret = /^#\/(seat|join)\//.test(location.hash);
  location[leavesSecret ? "replace" : "assign"](`#/table/${slot}`);
}

/** Makes a table with the host key, and only one however often the request is retried. */
export const createAsHost = <R extends Route>(route: R, call: Call<R>) =>
  once(route, { ...call, token: hostKey.peek() });

export async function openTable(name: string): Promise<void> {
  const { table, token } = await createAsHost("POST /api/tables", { body: { name } });
  takeSeat(table, token);
}

export async function returnAsOwner(table: string): Promise<void> {
  const held = Object.values(keyring.peek()).find((key) => key.table === table && key.seen?.seat.owner);
  const { token } = held ?? (await api("POST ~/owner", { table, token: hostKey.peek() }));
  takeSeat(table, token);
}
