import { signal } from "@preact/signals";
import { isSpaceMan } from "../api";

export const labAvailable = (): boolean => isSpaceMan.value;

/** True while the planner is in view with a fight to start. The dock then offers that fight, and no other. */
export const planning = signal(false);
