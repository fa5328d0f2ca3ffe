import { api, type Playbill } from "../api";
import { lazy, openSheet, toast } from "../ui";

const Shelf = lazy(async () => (await import("./Shelf")).Shelf);

export interface Picking {
  title: string;
  note?: string;
  /** The shelf stays open if this rejects. */
  onPick: (playbill: Playbill) => Promise<unknown>;
}

export function openShelf(picking: Picking): void {
  openSheet((close) => <Shelf {...picking} close={close} />);
}

export function openKits(): void {
  openShelf({
    title: "Story kits",
    note: "A kit adds a story's opening, cast, clock, secrets and twists. Its rooms replace your zones.",
    onPick: (body) => api("/kit", { body }).then(() => toast("Loaded. Start with the Notes.")),
  });
}
