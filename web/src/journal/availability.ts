import { cast, isSpaceMan, view } from "../api";
import { storyRunning } from "../story/availability";

/** A story keeps its own, and a player at a bare table has nothing to read yet. */
export const journalAvailable = () =>
  !storyRunning() && (isSpaceMan.value || cast.value.length > 0 || !!view.value.stage);
