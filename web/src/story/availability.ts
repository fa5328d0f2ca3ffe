import { computed } from "@preact/signals";
import { view } from "../api";

const automatic = computed(() => view.value.seats.some((seat) => seat.automatic));

/** Whether the Space Man is automatic. That includes the wait before a story, and after one. */
export const storyRunning = (): boolean => automatic.value;
