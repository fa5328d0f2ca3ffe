import { lazy } from "../ui";

/** What both the table and the television load on demand. */
export const MapPanel = lazy(async () => (await import("../map/MapPanel")).MapPanel);
export const StoryScreen = lazy(async () => (await import("../story/StoryScreen")).StoryScreen);
