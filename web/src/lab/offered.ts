import { signal } from "@preact/signals";
import { isSpaceMan } from "../api";

export const labOffered = (): boolean => isSpaceMan.value;

/** True while the planner is in view. The dock then offers to start the planned fight, and no other. */
export const planning = signal(false);
