import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { api, type TableView, view } from "../api";
import { clearErrorToasts, confirm, storedDraft } from "../ui";
import { alike, type Clash, merged, withValue } from "./merge";

/** Something as it was saved. Only what others can change meanwhile has a revision. */
export interface Version<T> {
  value: T;
  revision?: string | null;
}

interface Progress<T> {
  base: Version<T>;
  value: T;
  clashes: Clash[];
  /** What was typed and then replaced whole, newest first. */
  setAside: T[];
  /** What last replaced it whole, before any typing. */
  start?: T;
}

const MOST_SET_ASIDE = 5;

const begun = <T>(base: Version<T>): Progress<T> => ({
  base,
  value: base.value,
  clashes: [],
  setAside: [],
});

function rebased<T>(progress: Progress<T>, latest?: Version<T>): Progress<T> {
  if (!latest?.revision || latest.revision === progress.base.revision) return progress;
  const { value, clashes } = merged(progress.base.value, progress.value, latest.value);
  const unsettled = progress.clashes.filter((old) => !clashes.some(({ path }) => alike(path, old.path)));
  return { ...progress, base: latest, value, clashes: [...unsettled, ...clashes] };
}

/** What has been typed under this name and not yet saved, if anything. */
export const unfinished = <T>(name: string) => storedDraft<Progress<T>>(name).value?.value;

export type KeptDraft<T> = ReturnType<typeof useDraft<T>>;

/**
 * What a form holds. It outlives Back and a reload, and saving never overwrites a change that it hasn't seen.
 * `latestIn` finds the saved version in a view, for something that others can change.
 * For something that has a route of its own, it gives the version last fetched, and `fetchLatest` asks again.
 */
export function useDraft<T>(
  name: string,
  initial: T,
  latestIn?: (view: TableView) => Version<T> | undefined,
  fetchLatest = async () => latestIn?.(await api("GET ~")),
) {
  const kept = storedDraft<Progress<T>>(name);
  const saved = () => latestIn?.(view.peek());
  const fresh = useMemo(() => ({ value: initial }), []);
  const found = useMemo(() => kept.peek(), []);
  // This form's own copy, so that another tab's typing doesn't show up in it.
  const progress = useSignal(found ? rebased(found, saved()) : begun(saved() ?? fresh));
  const resumed = useSignal(!!found);
  const update = (changes: Partial<Progress<T>>) => {
    progress.value = kept.value = { ...progress.peek(), ...changes };
  };
  const { base, value, clashes, setAside, start = base.value } = progress.value;
  const unsaved = !alike(value, base.value) || setAside.length > 0;

  return {
    base: base.value,
    start,
    value,
    clashes,
    setAside,
    resumed: resumed.value,

    change: (fields: Partial<T>) => update({ value: { ...progress.peek().value, ...fields } }),

    /** Replaces the whole, and sets aside whatever was typed. */
    replace(other: T): void {
      const { base, value, setAside, start = base.value } = progress.peek();
      resumed.value = false;
      const others = setAside.filter((each) => each !== other);
      update({
        value: other,
        // What is brought back still counts as typed.
        start: setAside.includes(other) ? undefined : other,
        setAside: (alike(value, start) ? others : [value, ...others]).slice(0, MOST_SET_ASIDE),
      });
    },

    settle(clash: Clash, chosen: unknown): void {
      const { value, clashes } = progress.peek();
      update({
        value: withValue(value, clash.path, chosen),
        clashes: clashes.filter((each) => each !== clash),
      });
    },

    /** Asks first where typing would be lost, and tells whether it was thrown away. */
    async discard(): Promise<boolean> {
      if (unsaved && !(await confirm("Throw away your changes?", "They aren't saved.", "Throw away")))
        return false;
      kept.value = null;
      resumed.value = false;
      progress.value = begun(saved() ?? fresh);
      return true;
    },

    /** `write` resolves to null where it is refused. Tells whether the work is saved. */
    async save(write: (value: T, revision?: string | null) => Promise<unknown>): Promise<boolean> {
      let latest = saved();
      for (;;) {
        update(rebased(progress.peek(), latest));
        const { base, value, clashes } = progress.peek();
        if (clashes.length) return false;
        if ((await write(value, base.revision)) !== null) break;
        // The socket may be behind, so the table is asked whether somebody else got in first.
        latest = base.revision ? await fetchLatest() : undefined;
        if (!latest || latest.revision === base.revision) return false;
        clearErrorToasts();
      }
      kept.value = null;
      return true;
    },
  };
}
