import { signal } from "@preact/signals";
import { markUntil } from "../ui/marking";
import { confirm } from "../ui/Sheet";
import { clearErrorToasts, toast, toastError } from "../ui/toast";
import { shown } from "./catching-up";
import type { Command, Exact } from "./commands";
import { markTapSpent, tappedControl } from "./double-tap";
import { ApiError, api, randomId, wasCutOff } from "./http";
import { view } from "./store";
import type { Receipt } from "./types";

const KEEP_TRYING_MS = 30_000;
const ATTEMPT_MS = 10_000;
const QUIET_ATTEMPTS = 3;
const WORTH_RETRYING = [429, 503];
const NEEDS_CONFIRMING = 428;

interface Sending {
  answered: Promise<Receipt | null>;
  /** Once it is answered, and the screen shows what it did. */
  settled: Promise<void>;
}

const pending = new Map<string, Sending>();
let awaitedReplies = 0;
/** Whether any command has yet to show on the screen. */
export const unsettled = signal(false);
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
      const passing =
        !(error instanceof ApiError) || wasCutOff(error) || WORTH_RETRYING.includes(error.status);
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

function enqueue(command: Command, text: string, key: string): Sending {
  const giveUp = Date.now() + KEEP_TRYING_MS;
  const before = view.peek();
  const answered = queue
    .then(() => deliver(command, text, giveUp))
    .finally(() => {
      busy.value = --awaitedReplies > 0;
    });
  const forget = () => {
    pending.delete(key);
    unsettled.value = pending.size > 0;
  };
  const settled = answered.then((receipt) => {
    const showing = shown(receipt, before);
    return showing ? showing.then(forget) : forget();
  });
  const sending = { answered, settled };
  pending.set(key, sending);
  awaitedReplies++;
  busy.value = unsettled.value = true;
  queue = answered;
  return sending;
}

/**
 * Sends a command, in order, and retries it under the same id until it is answered.
 * Resolves to the receipt, or to null once a toast has said why not. It never rejects.
 */
export function send<Given extends Command>(command: Given & NoInfer<Exact<Given>>): Promise<Receipt | null> {
  markTapSpent();
  const control = tappedControl();
  const text = JSON.stringify(command);
  // Saying a thing twice, or stepping twice, is meant. Any other repeat is impatience.
  const key = ["say", "post"].includes(command.do) || control?.closest(".stepper") ? randomId() : text;
  const sending = pending.get(key) ?? enqueue(command, text, key);
  markUntil(control, sending.settled);
  return sending.answered;
}
