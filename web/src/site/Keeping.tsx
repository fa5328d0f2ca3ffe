/** Whether the browser will keep the games, and what to do about it. */
import { signal } from "@preact/signals";
import { apiResponse } from "../api";
import { hostKey } from "../api/keyring";
import { downloadReply } from "../ui";

const installed = matchMedia("(display-mode: standalone)").matches;
/** Every browser on an iPhone is Safari within. */
const safari = navigator.vendor.startsWith("Apple");

const promised = signal(false);
const heard = (answer: boolean) => (promised.value = answer);
navigator.storage?.persisted?.().then(heard, () => {});

export const askToKeep = () => navigator.storage?.persist?.().then(heard, () => {});

export const atRisk = () => (safari ? !installed : !promised.value);

export const saveBackup = (table: string) =>
  apiResponse("GET ~/export", { table, token: hostKey.peek() }).then(downloadReply);

/** No browser says whether a window is private, so the warning covers that too. */
export function Keeping() {
  if (!atRisk()) return <p class="small dim">This browser has promised to keep your games.</p>;
  return (
    <p class="small">
      {safari
        ? "Safari can clear your games after a week away. Save a backup, add this page to your Home Screen from the Share menu, and import the backup there."
        : "Your games are saved in this browser, which may clear them if space runs short. Install this page as an app, or save a backup."}{" "}
      A private window forgets them when it closes.
    </p>
  );
}
