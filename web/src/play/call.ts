import { type Command, checked, view } from "../api";
import type { Job } from "./JobPicker";
import type { Traits } from "./RollControls";

export type CallKind = "task" | "any" | "all" | "versus";

/** A task, teamwork or a Versus roll, as it is being put together. */
export interface Call {
  kind: CallKind;
  /** For a Versus roll: who starts it, then who answers. */
  who: string[];
  jobs: Job[];
  /** What is tried, in the caller's words. It stands in for the jobs' own labels. */
  words?: string;
  traits: Record<string, Traits>;
  options: { ask?: boolean; blind?: boolean; action?: boolean; modifier?: number };
}

export const jobsNeeded = ({ kind, who }: Call) => (kind === "task" || kind === "any" ? 1 : who.length);

export function whoIsMissing({ kind, who }: Call): string | null {
  if (kind === "task") return who.length ? null : "Choose who rolls.";
  if (who.length > 1) return null;
  return kind === "versus" ? "Choose both sides." : "A team takes two or more.";
}

/** Only whoever has the turn has an action to use up. */
export const startsOnOwnTurn = ({ who }: Call) => !!who[0] && view.value.situation?.turn === who[0];

/** One command, or one each where several people roll a task for themselves. None until there is a job. */
export function commandsOf(call: Call): Command[] {
  const { kind, who, jobs, words, traits, options } = call;
  const [firstJob] = jobs;
  if (!firstJob) return [];
  const sides = who.map((id, place) => ({
    who: id,
    attributes: (jobs[place] ?? firstJob).attributes,
    ...traits[id],
  }));
  const label =
    words?.trim() ||
    [...new Set(jobs.map((job) => job.label).filter(Boolean))].join(", ").slice(0, 60) ||
    undefined;
  const action = !!options.action && startsOnOwnTurn(call);
  const shared = { ...options, label, action };
  if (kind === "task")
    return sides.map((side, place) => checked({ do: "task", ...side, ...shared, action: action && !place }));
  if (kind !== "versus") return [checked({ do: "team", need: kind, members: sides, ...shared })];
  const [starter, answerer] = sides;
  if (!starter || !answerer) return [];
  const { who: target, ...defence } = answerer;
  return [checked({ do: "versus", ...starter, target, defence, ...shared })];
}
