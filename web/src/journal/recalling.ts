import type { Previously } from "../api";

export interface Dismissal {
  evening: string;
  at: number;
}

/** Whether a screen that was open at the ending still says so. "Previously" takes over from that. */
export function hasJustEnded(answer: Previously, opened: number, now: number): boolean {
  return !!answer.last && !isRecalled(answer, opened, now, null);
}

/**
 * Whether a screen shows "Previously". One that was open at the ending waits for the next evening.
 * Whoever dismisses it days before that evening still gets it on the night.
 */
export function isRecalled(
  answer: Previously,
  opened: number,
  now: number,
  dismissal: Dismissal | null,
): boolean {
  const { last, ended, next_began, break_seconds } = answer;
  if (!last || ended === null) return false;
  if (dismissal?.evening === last.id)
    return next_began !== null && next_began - dismissal.at >= break_seconds;
  return opened > ended || next_began !== null || now - ended >= break_seconds;
}
