import { lazy } from "../ui";

export const JournalPanel = lazy(async () => (await import("./JournalPanel")).JournalPanel);
export const Previously = lazy(async () => (await import("./Previously")).Previously);
