import { isSpaceMan, me, people, presence, type SeatView, view } from "../api";
import { plural } from "../ui";

export const isConnected = (id: string) => presence.value?.connected.includes(id) ?? true;
export const runsTheTable = () => me.value.owner || isSpaceMan.value;
export const inAStory = () => view.value.seats.some(({ automatic }) => automatic);

/** Who plays for a seat that is away. In a story, the crew are shared anyway. */
export function standIn({ id, autopilot }: SeatView): string {
  if (inAStory()) return "The story goes on meanwhile.";
  const friend = people.value.find(({ stands_in_for, away }) => stands_in_for.includes(id) && !away);
  return `${autopilot ? "The autopilot" : (friend?.name ?? "The Space Man")} stands in.`;
}

/** To the nearest large unit. */
export function roughly(seconds: number): string {
  const minutes = Math.max(1, Math.round(seconds / 60));
  if (minutes < 60) return plural(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 48 ? plural(hours, "hour") : plural(Math.round(hours / 24), "day");
}
