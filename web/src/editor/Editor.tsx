import type { Editing } from "./open";

export function Editor(_: Editing & { onClose: () => void }) {
  return null;
}
