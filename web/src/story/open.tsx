import type { Playbill } from "../api";
import { lazy, openSheet, stored } from "../ui";
import type { Launcher } from "../voyage/launch/open";

const StoryPicker = lazy(async () => (await import("./StoryPicker")).StoryPicker);

/** The table last opened by a player on their own, in order to bring their own Crew Member. */
export const soloTable = stored("solo-story-table", "");

export interface Picking {
  title: string;
  note?: string;
  /** The shelf stays open if this rejects. */
  onPick: (playbill: Playbill) => Promise<unknown>;
  onLaunch: Launcher;
  /** Where there is no crew yet: puts off the story until the player has brought a Crew Member. */
  onBringOwn?: () => Promise<unknown>;
}

export function openStoryPicker(picking: Picking): void {
  openSheet((close) => <StoryPicker {...picking} close={close} />);
}
