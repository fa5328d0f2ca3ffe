import { lazy } from "../ui";

export const PeoplePanel = lazy(async () => (await import("./PeoplePanel")).PeoplePanel);
export const MetList = lazy(async () => (await import("./MetList")).MetList);
export const PersonCue = lazy(async () => (await import("./PersonCue")).PersonCue);
export const EncounterCue = lazy(async () => (await import("./EncounterCue")).EncounterCue);
