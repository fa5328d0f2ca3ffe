import { effect } from "@preact/signals";
import { checkSocket, heartbeats } from "./socket";
import { entries, loaded, view } from "./store";
import type { Receipt, TableView } from "./types";

const USUAL_LAG_MS = 300;
const LONGEST_WAIT_MS = 30_000;

/**
 * Resolves once the screen shows what a command did. Its reply comes by another way than the table's changes, and
 * until those come too the screen still offers what has just been done. `before` is the view when it was sent.
 */
export function shown(receipt: Receipt | null, before: TableView): Promise<void> | undefined {
  const last = receipt?.entries.at(-1)?.id;
  const arrived = () => (last ? entries.value.some(({ id }) => id === last) : view.value !== before);
  if (!receipt || !loaded.peek() || arrived()) return;
  return new Promise((resolve) => {
    let beatsAtPing = Infinity;
    const asking = setTimeout(() => {
      beatsAtPing = heartbeats.peek();
      checkSocket();
    }, USUAL_LAG_MS);
    const finish = () => {
      clearTimeout(asking);
      clearTimeout(givingUp);
      stop();
      resolve();
    };
    const givingUp = setTimeout(finish, LONGEST_WAIT_MS);
    const stop = effect(() => {
      if (heartbeats.value > beatsAtPing || arrived()) queueMicrotask(finish);
    });
  });
}
