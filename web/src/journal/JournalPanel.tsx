import { useEffect, useState } from "preact/hooks";
import { entries, isSpaceMan, useQuery, view } from "../api";
import { MetList } from "../people/lazy";
import { ShownList } from "../stage/open";
import { isShown } from "../table/panels";
import { Button, Chip, Empty, type Tab, Tabs } from "../ui";
import { useSettled } from "../ui/useSettled";
import { utcOffset } from "./dates";
import { EndEvening } from "./EndEvening";
import { Evening } from "./Evening";
import { ending, type JournalTab, journalTab } from "./open";
import { Saving } from "./Saving";
import "./journal.css";

const TABS: Tab<JournalTab>[] = [
  { id: "evenings", label: "Evenings" },
  { id: "met", label: "People met" },
  { id: "shown", label: "Handouts" },
];

function Evenings() {
  const [secrets, setSecrets] = useState(false);
  const [saving, setSaving] = useState(false);
  const { evenings: edits, journal_lines } = view.value.editions;
  const call = { query: { public: !secrets, utc_offset: utcOffset() } };
  const version = [edits, journal_lines, useSettled(entries.value.at(-1)?.id)];
  const { answer, error, stale } = useQuery("GET ~/journal", isShown("journal") ? call : null, version);
  // After the switch goes off, the answer in hand still holds secrets until the next one comes.
  const [heldSecrets, setHeldSecrets] = useState(false);
  useEffect(() => setHeldSecrets(secrets || (heldSecrets && (stale || !!error))), [secrets, stale, error]);
  if (!answer) return <p class={error ? "notice red" : "dim"}>{error ?? "Finding the page…"}</p>;
  const { evenings, experience } = answer;
  return (
    <>
      {error && <p class="notice red">{error}</p>}
      {ending.value && <EndEvening experience={experience} />}
      {evenings.length > 0 && (
        <div class="row wrap tight">
          {isSpaceMan.value && !ending.value && evenings.at(-1)?.under_way && (
            <Button kind="primary" icon="journal" class="journal-end" onClick={() => (ending.value = true)}>
              End the evening
            </Button>
          )}
          <Button kind="quiet" icon="print" aria-expanded={saving} onClick={() => setSaving(!saving)}>
            Print
          </Button>
          {isSpaceMan.value && (
            <Chip on={secrets} onClick={() => setSecrets(!secrets)}>
              Include secrets
            </Chip>
          )}
        </div>
      )}
      {saving && <Saving secrets={secrets} />}
      {[...evenings].reverse().map((evening, index) => (
        <Evening key={evening.id} evening={evening} latest={index === 0} secret={secrets || heldSecrets} />
      ))}
      {!evenings.length && (
        <Empty note="A clean record. It won't last.">The journal writes itself as you play.</Empty>
      )}
    </>
  );
}

const CONTENT = { evenings: Evenings, met: MetList, shown: ShownList };

export function JournalPanel() {
  const Content = CONTENT[journalTab.value];
  return (
    <>
      <h2 class="sr-only">The journal</h2>
      <Tabs
        label="Journal"
        tabs={TABS}
        value={journalTab.value}
        onChange={(tab) => (journalTab.value = tab)}
      />
      <Content />
    </>
  );
}
