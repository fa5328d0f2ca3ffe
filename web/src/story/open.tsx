import { api, type Playbill } from "../api";
import { lazy, openSheet, toast } from "../ui";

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

export function openKits(): void {
  openStoryPicker({
    title: "Story kits",
    note: "A kit adds a story's opening, cast, clock, secrets and twists. Its rooms replace your zones.",
    onPick: (body) => api("POST ~/kit", { body }).then(() => toast("Loaded. Start with the Notes.")),
  });
}
