import { useEffect } from "preact/hooks";
import { view } from "../api";
import { announce, playSound, toast } from "../ui";

const BUZZ_MS = [120, 60, 120];

/** Alerts a player by the tab's title and, if `loudly` or out of sight, by sound and vibration, once for each `cause`. */
export function useTurnAlert(
  words: string | undefined,
  cause: string | null | undefined,
  loudly: boolean,
): void {
  useEffect(() => {
    if (!words) return;
    // A sheet hides the dock, but not a toast.
    if (loudly && document.querySelector("dialog[open]")) toast(`${words}.`, "amber");
    else announce(`${words}.`);
    if (!loudly && !document.hidden) return;
    playSound("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [cause]);
  useEffect(() => {
    if (!words) return;
    const prefix = `▶ ${words} · `;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix, "");
    };
  }, [words, view.value.table]);
}
