import { signal } from "@preact/signals";
import { confirm } from "../ui/Sheet";
import { clearErrorToasts, toast, toastError } from "../ui/toast";
import type { Command, Exact } from "./commands";
import { markTapSpent } from "./double-tap";
import { ApiError, api, randomId } from "./http";
import type { Receipt } from "./types";

const KEEP_TRYING_MS = 30_000;
const ATTEMPT_MS = 10_000;
const QUIET_ATTEMPTS = 3;
const WORTH_RETRYING = [0, 429, 502, 503, 504];
const NEEDS_CONFIRMING = 428;

const pending = new Map<string, Promise<Receipt | null>>();
/** Whether any command is still waiting for its reply. */
export const busy = signal(false);
/** Commands that may or may not have landed. Sent again soon by hand, they keep their id. */
const unanswered = new Map<string, string>();
let queue: Promise<unknown> = Promise.resolve();

async function deliver(command: Command, text: string, giveUp: number): Promise<Receipt | null> {
  const id = unanswered.get(text) ?? randomId();
  unanswered.delete(text);
  for (let attempt = 0; ; attempt++) {
    try {
      const body = { ...command, id };
      const receipt = await api("POST ~/commands", { body, signal: AbortSignal.timeout(ATTEMPT_MS) });
      if (attempt > QUIET_ATTEMPTS) clearErrorToasts();
      for (const warning of receipt.warnings) toast(`Done, but the rules object: ${warning}`, "amber");
      return receipt;
    } catch (error) {
      if (error instanceof ApiError && error.status === NEEDS_CONFIRMING && command.do === "amend") {
        const agreed = await confirm("Take these back?", error.message, "Amend, and take them back");
        return agreed ? deliver({ ...command, confirm: true }, text, Date.now() + KEEP_TRYING_MS) : null;
      }
      const passing = !(error instanceof ApiError) || WORTH_RETRYING.includes(error.status);
      if (passing && Date.now() < giveUp) {
        if (attempt === QUIET_ATTEMPTS) toastError(error);
        await new Promise((resume) => setTimeout(resume, Math.min(2000, 250 * 2 ** attempt)));
        continue;
      }
      if (passing) {
        unanswered.set(text, id);
        setTimeout(() => unanswered.delete(text), 2 * KEEP_TRYING_MS);
      }
      toastError(error);
      return null;
    }
  }
}

/**
 * Sends a command, in order, and retries it under the same id until it is answered.
 * Resolves to the receipt, or to null once a toast has said why not. It never rejects.
 */
export function send<Given extends Command>(command: Given & NoInfer<Exact<Given>>): Promise<Receipt | null> {
  markTapSpent();
  const text = JSON.stringify(command);
  const giveUp = Date.now() + KEEP_TRYING_MS;
  const sending =
    pending.get(text) ??
    queue
      .then(() => deliver(command, text, giveUp))
      .finally(() => {
        pending.delete(text);
        busy.value = pending.size > 0;
      });
  pending.set(text, sending);
  busy.value = true;
  queue = Promise.all([queue, sending]).then(() => {});
  return sending;
}
