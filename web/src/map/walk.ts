import { computed, signal } from "@preact/signals";
import { api, isSpaceMan, type MovePreview, send } from "../api";
import { reason } from "../ui";
import { mapId, turn } from "./current";
import type { Point } from "./geometry";

interface Plan {
  who: string;
  to: Point;
}

/** A move that is being thought about. */
export const plan = signal<Plan | null>(null);
const answer = signal<{ asked: Plan; preview: Partial<MovePreview> } | null>(null);

/** Whether the move ignores the rules: the Space Man's does, unless he moves whoever has the turn. */
export const byHand = computed(() => isSpaceMan.value && plan.value?.who !== turn.value);
/** The server's preview of the plan. During a drag it may be of an earlier point. */
export const preview = computed(() => (plan.value && !byHand.value ? answer.value?.preview : undefined));
export const answered = computed(() => byHand.value || answer.value?.asked === plan.value);

let asking: Promise<unknown> = Promise.resolve();

/** One question is out at a time, however fast the finger, and always about the latest plan. */
async function ask(): Promise<void> {
  const asked = plan.value;
  if (!asked || answered.value) return;

  const preview = await api("POST ~/maps/preview", { body: { do: "walk", ...asked } }).catch((error) => ({
    why_not: reason(error),
  }));
  if (plan.value?.who === asked.who) answer.value = { asked, preview };
}

export function aim(who: string, to: Point): void {
  if (plan.value?.who !== who) answer.value = null;
  plan.value = { who, to };
  asking = asking.then(ask);
}

/** Gives whether they went. */
export async function go(ignoringRules = byHand.value): Promise<boolean> {
  const going = plan.value;
  if (!going) return false;
  const { who, to } = going;
  const receipt = await (ignoringRules
    ? send({ do: "place", who: [who], map: mapId.value, at: to })
    : send({ do: "walk", who, to }));
  if (plan.value?.to === to) plan.value = null;
  return !!receipt;
}

/** Moves at once if the move is legal and provokes no attack. Otherwise the plan waits to be confirmed. */
export async function goIfSafe(): Promise<boolean> {
  const to = plan.value?.to;
  await asking;
  const { why_not, provokes } = preview.value ?? {};
  return plan.value?.to === to && !why_not && !provokes?.length && go();
}
