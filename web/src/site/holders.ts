/** One phone holds every seat at its table, and shows one at a time. drifting/site/one_phone.py has the routes. */
import { batch, signal } from "@preact/signals";
import { type Command, seat, view } from "../api";
import { headersOf, randomId, request, tablePath } from "../api/http";
import { hostKey, keep, keyring } from "../api/keyring";
import { entries, loaded } from "../api/store";
import { questionId } from "../story/current";
import { closeSheets } from "../ui/Sheet";
import { clearPaper } from "./printing";
import { afterCommand, askEngine } from "./transport";

export interface Holder {
  seat: string;
  name: string;
  token: string;
  own_sheet: boolean;
  aside: boolean;
  secrets: number;
}

/** The owner is first. */
export const holders = signal<Holder[]>([]);
/** The id of the seat that is shown. */
export const holding = signal("");
/** While the phone is on its way to somebody, the table is hidden. */
export const passingTo = signal<Holder | null>(null);

const sent = (method: string, token: string, body?: object) => ({
  method,
  headers: headersOf({ token, body }),
  body: JSON.stringify(body),
});

export async function loadHolders(table: string): Promise<void> {
  holders.value = await (await request(tablePath(table, "/holders"), sent("PUT", hostKey.peek()))).json();
}

export async function seatFriend(table: string, name: string): Promise<void> {
  await request(tablePath(table, "/holders"), sent("POST", hostKey.peek(), { name }));
  await loadHolders(table);
}

/** An imported copy of a table has the same seats. */
export const slotOf = (table: string, seat: string) => `${table}.${seat}`;

/** Nothing that the last holder was sent stays on the page. */
export function hold(table: string, holder: Holder): void {
  const slot = slotOf(table, holder.seat);
  keep(slot, { ...keyring.peek()[slot], table, token: holder.token });
  history.replaceState(null, "", `#/table/${table}/${holder.seat}`);
  closeSheets();
  clearPaper();
  batch(() => {
    loaded.value = false;
    entries.value = [];
    holding.value = holder.seat;
    passingTo.value = null;
  });
}

/** The one player's sheet, at a table whose Space Man's seat is empty. */
export const realTablePlayer = () => holders.value.find(({ own_sheet }) => own_sheet);

export const sendAsOwner = (command: Command) =>
  request(
    tablePath(seat.table, "/commands"),
    sent("POST", holders.peek()[0]?.token ?? "", { ...command, id: randomId() }),
  );

/** Friends decide aloud, so one tap is everybody's vote. It is refused for a seat once the choice is settled. */
afterCommand.add(async (address, body) => {
  const command: Command = JSON.parse(body);
  if (command.do !== "choose" && command.do !== "improvise") return;
  const { prompt } = view.peek().story ?? {};
  if (!prompt || questionId(prompt) !== questionId({ ...prompt, id: command.prompt })) return;
  for (const other of holders.peek()) {
    if (other.seat === holding.peek() || !prompt.deciders.includes(other.seat)) continue;
    if (!(await askEngine(address, sent("POST", other.token, command))).ok) return;
  }
});
