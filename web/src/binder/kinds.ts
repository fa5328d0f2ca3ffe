import type { LinkTarget, SearchHit } from "../api";
import type { IconName } from "../ui";

export type Kind = LinkTarget["kind"] | SearchHit["kind"];

export const KIND_ICONS: Record<Kind, IconName> = {
  page: "page",
  person: "crew",
  met: "crew",
  encounter: "blade",
  map: "map",
  thing: "crate",
  evening: "journal",
  shown: "eye",
};
