import { signal } from "@preact/signals";
export const unread = signal(0);
export const Latest = () => null;
export const LogPanel = () => null;
