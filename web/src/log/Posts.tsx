import { type LogEntry, me, myCards, people, send } from "../api";
import { showTyping } from "../api/socket";
import { Button, Choice, Select, Sheet, storedDraft, TextField } from "../ui";

const LONGEST_POST = 20_000;

interface Post {
  text: string;
  /** A character's id, or empty for out of character. */
  who: string;
  /** A seat's id, or empty for everyone. */
  to: string;
}

export function LongPost({ close }: { close: () => void }) {
  const draft = storedDraft<Post>("post");
  const post = draft.value ?? { text: "", who: "", to: "" };
  const { text, who, to } = post;
  const change = (part: Partial<Post>) => {
    draft.value = { ...post, ...part };
  };
  const others = people.value.filter(({ id }) => id !== me.value.id);
  const submit = async () => {
    showTyping(false);
    if (!(await send({ do: "post", text, who: who || null, to: to || null }))) return;
    draft.value = { text: "", who, to: "" };
    close();
  };
  const footer = (
    <Button kind="primary" big icon="send" disabled={!text.trim()} onClick={submit}>
      {to ? "Whisper" : "Post"}
    </Button>
  );
  return (
    <Sheet title="A longer post" onClose={close} footer={footer} sticky>
      {myCards.value.length > 0 && (
        <Choice
          label="As"
          value={who}
          options={[["", "Myself"], ...myCards.value.map(({ id, name }) => [id, name] as const)]}
          onChange={(chosen) => change({ who: chosen })}
        />
      )}
      <Select
        label="To"
        value={to}
        options={[["", "Everyone"], ...others.map(({ id, name }) => [id, `${name}, in a whisper`] as const)]}
        onChange={(chosen) => change({ to: chosen })}
      />
      <TextField
        label="Post"
        bare
        rows={9}
        autofocus
        value={text}
        maxLength={LONGEST_POST}
        onInput={(typed) => {
          showTyping(!to && !who);
          change({ text: typed });
        }}
      />
    </Sheet>
  );
}

export function Correction({ entry, close }: { entry: LogEntry; close: () => void }) {
  const draft = storedDraft<string>(`correction:${entry.id}`);
  const [line] = entry.lines;
  const text = draft.value ?? line?.emote ?? line?.text ?? "";
  const submit = async () => {
    if (!(await send({ do: "correct", entry: entry.id, text }))) return;
    draft.value = null;
    close();
  };
  const footer = (
    <Button kind="primary" big disabled={!text.trim()} onClick={submit}>
      Save
    </Button>
  );
  return (
    <Sheet title="Correct a post" onClose={close} footer={footer} sticky>
      <TextField
        label="Post"
        bare
        rows={6}
        autofocus
        value={text}
        maxLength={LONGEST_POST}
        onInput={(typed) => (draft.value = typed)}
      />
    </Sheet>
  );
}
