import { useState } from "preact/hooks";
import { api, type EveningView, send } from "../api";
import { DraftForm } from "../drafts/DraftForm";
import { useDraft } from "../drafts/useDraft";
import { TextField } from "../ui";

const wordsOf = ({ title, text, summary }: EveningView) => ({ title, text, summary });
const versionOf = (evening?: EveningView) =>
  evening && { value: wordsOf(evening), revision: evening.revision };

export const eveningDraft = (id: string) => `evening ${id}`;

interface Props {
  /** As the players know it, since they will read whatever is saved. */
  evening: EveningView;
  summaryOnly?: boolean;
  close: () => void;
}

export function EveningForm({ evening, summaryOnly, close }: Props) {
  const fetchLatest = async () => {
    const { evenings } = await api("GET ~/journal", { query: { public: true } });
    return versionOf(evenings.find(({ id }) => id === evening.id));
  };
  const name = summaryOnly ? `summary ${evening.id}` : eveningDraft(evening.id);
  const work = useDraft(name, wordsOf(evening), () => versionOf(evening), fetchLatest);
  const [asOf] = useState(evening.as_of);
  const { value, base, change } = work;
  // What he leaves alone isn't sent, so the journal goes on writing it.
  const write = (words: typeof value, revision?: string | null) => {
    const changed = (field: keyof typeof words) => (words[field] === base[field] ? null : words[field]);
    const fields = { title: changed("title"), text: changed("text"), summary: changed("summary") };
    return send({ do: "edit_evening", evening: evening.id, ...fields, as_of: asOf, revision });
  };
  return (
    <DraftForm work={work} write={write} close={close}>
      {!summaryOnly && (
        <>
          <TextField
            label="Title"
            maxLength={200}
            value={value.title}
            onInput={(title) => change({ title })}
          />
          <TextField
            label="What happened"
            hint="Everyone reads this. Empty it to bring back the journal's own words."
            rows={12}
            value={value.text}
            onInput={(text) => change({ text })}
          />
        </>
      )}
      <TextField
        label={summaryOnly ? "Previously" : "The next evening's “Previously”"}
        bare={summaryOnly}
        rows={4}
        maxLength={2000}
        value={value.summary}
        onInput={(summary) => change({ summary })}
      />
    </DraftForm>
  );
}
