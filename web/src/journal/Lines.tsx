import { useState } from "preact/hooks";
import { api, type EveningView, type JournalLineView, send } from "../api";
import { DraftForm } from "../drafts/DraftForm";
import { unfinished, useDraft } from "../drafts/useDraft";
import { Button, confirm, TextField } from "../ui";

export const lineDraft = (id: string) => `journal line ${id}`;
const versionOf = (line?: JournalLineView) => line && { value: { text: line.text }, revision: line.revision };

interface Props {
  evening: EveningView;
  line?: JournalLineView;
}

export function LineForm({ evening, line, close }: Props & { close: () => void }) {
  const fetchLatest = async () => {
    const { evenings } = await api("GET ~/journal");
    return versionOf(evenings.flatMap(({ lines }) => lines).find(({ id }) => id === line?.id));
  };
  const work = useDraft(lineDraft((line ?? evening).id), { text: "" }, () => versionOf(line), fetchLatest);
  const write = ({ text }: { text: string }, revision?: string | null) =>
    send({ do: "journal_line", evening: evening.id, line: line?.id, text, revision });
  return (
    <DraftForm work={work} write={write} close={close}>
      <TextField
        label="Your line"
        placeholder="Your side of it. Everyone reads this."
        required
        rows={3}
        maxLength={2000}
        value={work.value.text}
        onInput={(text) => work.change({ text })}
      />
    </DraftForm>
  );
}

export function Line({ evening, line }: Required<Props>) {
  const [writing, setWriting] = useState(!!unfinished(lineDraft(line.id)));
  const whose = line.mine ? "your" : `${line.author}'s`;
  const remove = async () =>
    (await confirm(`Remove ${whose} line?`, line.text, "Remove")) &&
    send({ do: "remove_journal_line", line: line.id });
  if (writing) return <LineForm evening={evening} line={line} close={() => setWriting(false)} />;
  return (
    <div class="journal-line row tight">
      <p class="prose grow">
        <b>{line.author}:</b> {line.text}
      </p>
      {line.mine && (
        <Button kind="quiet" icon="pen" label="Change your line" onClick={() => setWriting(true)} />
      )}
      {line.may_remove && <Button kind="quiet" icon="bin" label={`Remove ${whose} line`} onClick={remove} />}
    </div>
  );
}
