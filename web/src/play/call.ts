import type { Command } from "../api";
import type { Job } from "./JobPicker";
import type { Traits } from "./throwing";

export type CallKind = "task" | "any" | "all" | "versus";

/** A task, teamwork or a Versus roll, as it is being put together. */
export interface Call {
  kind: CallKind;
  /** For a Versus roll: who starts it, then who answers. */
  who: string[];
  jobs: Job[];
  traits: Record<string, Traits>;
  options: { ask?: boolean; blind?: boolean; action?: boolean; modifier?: number };
}

export const jobsNeeded = ({ kind, who }: Call) => (kind === "task" || kind === "any" ? 1 : who.length);

export function whoIsMissing({ kind, who }: Call): string | null {
  if (kind === "task") return who.length ? null : "Choose who rolls.";
  if (who.length > 1) return null;
  return kind === "versus" ? "Choose both sides." : "A team takes two or more.";
}

/** One command, or one each where several people roll a task for themselves. */
export function commandsOf({ kind, who, jobs, traits, options }: Call): Command[] {
  const sides = who.map((id, place) => ({
    who: id,
    attributes: (jobs[place] ?? jobs[0])?.attributes,
    ...traits[id],
  }));
  const label =
    [...new Set(jobs.map((job) => job.label).filter(Boolean))].join(", ").slice(0, 60) || undefined;
  const shared = { ...options, label };
  if (kind === "task") return sides.map((side) => ({ do: "task", ...side, ...shared }));
  if (kind !== "versus") return [{ do: "team", need: kind, members: sides, ...shared }];
  return [{ do: "versus", ...sides[0], target: who[1], defence: { ...sides[1], who: undefined }, ...shared }];
}
