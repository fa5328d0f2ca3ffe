import { useLayoutEffect } from "preact/hooks";
import { send, view } from "../api";
import { wide } from "../table/panels";
import { Button, capital, toast } from "../ui";

type Way = "undo" | "redo";

async function rewind(way: Way): Promise<void> {
  const { history } = view.value;
  const what = history?.[way];
  if (!what) return toast(`There is nothing to ${way}.`, "grey");
  if (await send({ do: way, entry: history[`${way}_entry`] })) toast(`${capital(way)}ne: ${what}`);
}

/** In a field or a sheet, these keys are about what is being typed. */
function shortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.repeat) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
  if (document.querySelector("dialog[open], input:focus, textarea:focus")) return;
  event.preventDefault();
  rewind(key === "y" || event.shiftKey ? "redo" : "undo");
}

/** With `spelled`, the button's face says what it would take back. */
export function UndoButton({ way, spelled }: { way: Way; spelled?: boolean }) {
  const what = view.value.history?.[way];
  return (
    <Button
      kind="quiet"
      class="console-rewind"
      icon={way}
      label={what ? `${capital(way)}: ${what}` : `Nothing to ${way}`}
      aria-disabled={!what}
      aria-keyshortcuts={way === "undo" ? "Control+Z" : "Control+Shift+Z"}
      onClick={() => rewind(way)}
    >
      {spelled && what && <span class="small">{what}</span>}
    </Button>
  );
}

export function UndoButtons() {
  useLayoutEffect(() => {
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  }, []);
  return (
    <>
      <UndoButton way="undo" spelled={wide.value} />
      <UndoButton way="redo" />
    </>
  );
}
