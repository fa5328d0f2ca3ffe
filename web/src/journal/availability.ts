import { computed } from "@preact/signals";
import { cast, entries, isSpaceMan, view } from "../api";
import { before } from "../api/store";
import { storyRunning } from "../story/availability";

const WORTH_READING = ["staged", "read_aloud", "spoke", "shown", "evening_ended"];

/** Whether more has happened than the crew's signing on. A log too long to be all here is taken to say so. */
const begun = computed(
  () =>
    !!before.value ||
    !!view.value.situation ||
    cast.value.some(({ side }) => side !== "crew") ||
    entries.value.some(({ lines }) => lines.some(({ roll, what }) => roll || WORTH_READING.includes(what))),
);

/** A story keeps its own, and a player at a bare table has nothing to read yet. */
export const journalAvailable = () => !storyRunning() && (isSpaceMan.value || begun.value);
