import { signal } from "@preact/signals";
import { useQuery } from "../api";

/** Counts what has changed the invite: a renewal, the lock, or the tunnel's address. */
export const inviteChanges = signal(0);

export const useInvite = () => useQuery("GET ~/invite", {}, inviteChanges.value);
