import { signal } from "@preact/signals";
import { api, send } from "../../api";
import { reason, storedDraft } from "../../ui";

const PAUSE_MS = 800;

interface Unsaved {
  text: string;
  /** The saved text that it began from. */
  base: string;
  /** What was last sent, which may have been saved although no answer came. */
  sent?: string;
}

export const unsavedOn = (page: string) => storedDraft<Unsaved>(`page:${page}`);

export type Autosave = ReturnType<typeof autosave>;

/** Saves a page's text whenever the typing pauses, and keeps it in the browser until then. */
export function autosave(page: string, saved: string) {
  const kept = unsavedOn(page);
  const work = signal<Unsaved>(kept.peek() ?? { text: saved, base: saved });
  /** What was saved elsewhere meanwhile. Nothing is saved until he has chosen. */
  const theirs = signal<string | null>(null);
  const trouble = signal("");
  let pause: ReturnType<typeof setTimeout> | undefined;
  let saving = Promise.resolve(true);

  function update(changes: Partial<Unsaved>): void {
    const now = { ...work.peek(), ...changes };
    work.value = now;
    kept.value = isSaved(now) ? null : now;
  }

  async function write(): Promise<boolean> {
    if (isSaved(work.peek())) return true;
    const latest = await api("GET ~/binder/pages/{page}", { path: { page } });
    const { text, base, sent } = work.peek();
    if (![text, base, sent].includes(latest.text)) {
      theirs.value = latest.text;
      return false;
    }
    update({ base: latest.text, sent: text });
    if (!(await send({ do: "save_page", page, text, revision: latest.revision })))
      throw new Error("The table didn't take it.");
    update({ base: text, sent: undefined });
    trouble.value = "";
    return true;
  }

  /** Tells whether all is saved. */
  function save(): Promise<boolean> {
    clearTimeout(pause);
    saving = saving.then(write).catch((error) => {
      trouble.value = reason(error);
      return false;
    });
    return saving;
  }

  return {
    work,
    theirs,
    trouble,
    save,
    type(text: string): void {
      update({ text });
      clearTimeout(pause);
      pause = setTimeout(save, PAUSE_MS);
    },
    settle(text: string): void {
      update({ text, base: theirs.peek() ?? text, sent: undefined });
      theirs.value = null;
      save();
    },
  };
}

export const isSaved = ({ text, base, sent }: Unsaved) => text === base && sent === undefined;
