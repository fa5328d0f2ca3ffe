import type { ComponentType } from "preact";
import type { Character } from "../api";

/** What the site, which has no server, shows in place of the parts that need one. */
export interface SiteParts {
  /** The menu's entries. */
  Menu: ComponentType;
  /** Under the masthead. */
  Notices: ComponentType;
  /** In place of the invite. */
  Friends: ComponentType;
  /** On an ending's page. */
  Challenge: ComponentType;
  printSheets: (characters: Character[]) => Promise<void>;
  printLog: () => Promise<void>;
}

/** site/main.tsx fills this in before anything is drawn. */
export const edition: { site?: SiteParts } = {};
