import { apiResponse } from "../api";
import { downloadReply, lazy, openSheet } from "../ui";

const AdventureShelf = lazy(async () => (await import("./AdventureShelf")).AdventureShelf);

export function openAdventures(): void {
  openSheet((close) => <AdventureShelf close={close} />);
}

export function saveAdventure(folder: string): Promise<void> {
  return apiResponse("GET ~/adventures/{folder}/file", { path: { folder } }).then(downloadReply);
}
