import { type NoteView, view } from "../api";
import { stored } from "../ui";

const MOST_REMEMBERED = 300;
const seen = stored<string[]>("handouts", []);

/** A handout whose length changes counts as unread again. */
const edition = ({ id, text }: NoteView) => `${id}:${text.length}`;

export const titleOf = (note: NoteView) => note.title || "Untitled";

export const unreadHandouts = () =>
  view.value.notes.filter((note) => !note.mine && !seen.value.includes(edition(note)));

export function markHandoutsRead(): void {
  const unread = unreadHandouts().map(edition);
  if (unread.length) seen.value = [...seen.value, ...unread].slice(-MOST_REMEMBERED);
}
