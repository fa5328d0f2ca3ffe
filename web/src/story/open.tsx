import type { Playbill } from "../api";
import { lazy, openSheet } from "../ui";

const StoryPicker = lazy(async () => (await import("./StoryPicker")).StoryPicker);

export interface Picking {
  title: string;
  note?: string;
  /** The shelf stays open if this rejects. */
  onPick: (playbill: Playbill) => Promise<unknown>;
}

export function openStoryPicker(picking: Picking): void {
  openSheet((close) => <StoryPicker {...picking} close={close} />);
}
