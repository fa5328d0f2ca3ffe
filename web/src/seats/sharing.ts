import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, type Sharing } from "../api";
import { hostKey } from "../api/keyring";
import { edition } from "../table/edition";
import { stored } from "../ui";
import { inviteChanges } from "./invite";

const ASK_EVERY_MS = { starting: 700, open: 4000 };

/** The server's tunnel. It stays null in a browser that doesn't hold the host key. */
export const sharing = signal<Sharing | null>(null);
/** For each table, the tunnel's address when its crew were last given a link. */
export const toldAddresses = stored<Record<string, string>>("told", {});

let timer: number | undefined;

function adopt(latest: Sharing | null): void {
  if ((latest?.url ?? null) !== (sharing.peek()?.url ?? null)) inviteChanges.value++;
  sharing.value = latest;
  clearTimeout(timer);
  if (latest?.state === "starting" || latest?.state === "open")
    timer = setTimeout(refresh, ASK_EVERY_MS[latest.state]);
}

export function refresh(): Promise<void> {
  return api("GET /api/share", { token: hostKey.peek() }).then(adopt, () => adopt(sharing.peek()));
}

export const startSharing = () => api("PUT /api/share", { token: hostKey.peek() }).then(adopt);
export const stopSharing = () => api("DELETE /api/share", { token: hostKey.peek() }).then(adopt);

export function useSharing(): Sharing | null {
  useEffect(() => void (hostKey.value && !edition.site && refresh()), [hostKey.value]);
  return sharing.value;
}
