import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cast, entries, hasCompany, isSpaceMan, me, online, type SeatView, send, view } from "../api";
import { showTyping } from "../api/socket";
import { Typists } from "../company/lazy";
import { showPanel } from "../table/panels";
import { Button, Choice, Form, lazy, TextField, toastError } from "../ui";
import { storedDraft } from "../ui/stored";
import { openLongPost } from "./open";

const LONGEST_LINE = 4000;
const Completions = lazy(async () => (await import("./Completions")).Completions);

interface Message {
  text: string;
  /** A seat's id, or null for everyone. */
  to: string | null;
  /** The id of the latest whisper that `useAnswering` has dealt with. */
  heard?: string;
}

const draft = () => storedDraft<Message>("chat");
const message = (): Message => draft().value ?? { text: "", to: null };
const change = (part: Partial<Message>) => {
  draft().value = { ...message(), ...part };
};
const wantsFocus = signal(false);

export function whisperTo(seat: string): void {
  change({ to: seat });
  showPanel("log");
  wantsFocus.value = true;
}

/** Two players of one name are told apart by their characters. */
function called({ id, name }: SeatView): string {
  const namesakes = view.value.seats.filter((seat) => seat.name === name).map((seat) => seat.id);
  if (namesakes.length === 1) return name;
  return `${name} (${cast.value.find((card) => card.owner === id)?.name ?? namesakes.indexOf(id) + 1})`;
}

/** When a whisper arrives, an empty box is addressed to its sender. A message being typed keeps its address. */
function useAnswering(): void {
  const whisper = entries.value.findLast((entry) => entry.lines.some((line) => line.reply_to));
  const { text, to, heard } = message();
  useLayoutEffect(() => {
    if (!whisper || whisper.id === heard || (text && !to)) return;
    change({ heard: whisper.id, to: text ? to : whisper.lines.find((line) => line.reply_to)?.reply_to });
  }, [whisper?.id, heard, !text]);
}

const looksLikeACommand = (text: string) => text.trimStart().startsWith("/");

async function post(text: string, to: string | null) {
  if (!looksLikeACommand(text)) return send({ do: "post", text, to });
  return send((await import("./Completions")).typedCommand(text, to));
}

export function Chat({ onSaid }: { onSaid: () => void }) {
  const [unsent, setUnsent] = useState<string[]>([]);
  const row = useRef<HTMLDivElement>(null);
  useAnswering();
  useLayoutEffect(() => {
    if (wantsFocus.value) row.current?.querySelector("input")?.focus();
    wantsFocus.value = false;
  }, [wantsFocus.value]);
  const { text, to } = message();
  const others = view.value.seats.filter(
    (seat) => seat.id !== me.value.id && seat.role !== "watcher" && !seat.automatic,
  );
  // A whisper to someone who has left must be refused, never sent to everyone or to the next in the list.
  const listener = others.find((seat) => seat.id === to);
  const say = async () => {
    if (!text.trim()) return;
    change({ text: "" });
    showTyping(false);
    setUnsent((lines) => [...lines, text]);
    const said = await post(text, to).catch(toastError);
    setUnsent((lines) => lines.slice(1));
    if (said) return onSaid();
    const since = message();
    change({ text: `${text} ${since.text}`.trim(), to: to ?? since.to });
  };
  const complete = (completed: string) => {
    change({ text: completed });
    wantsFocus.value = true;
  };
  return (
    <Form class="chat stack tight" onSubmit={() => void say()}>
      {!online.value && unsent.length > 0 && <p class="dim small">Waiting to send: {unsent.join(" / ")}</p>}
      {to && (
        <Choice
          label={isSpaceMan.value ? "Whisper to" : "Whisper to (the Space Man hears too)"}
          value={to}
          options={[...others.map((seat) => [seat.id, called(seat)] as const), ["", "No, tell everyone"]]}
          onChange={(seat) => change({ to: seat || null })}
        />
      )}
      {hasCompany.value && <Typists />}
      {looksLikeACommand(text) && <Completions text={text} box={row.current} onPick={complete} />}
      <div class="row tight" ref={row}>
        {/* A second tap doesn't switch whispering off, so a reply is never made public by accident. */}
        <Button
          kind={to ? "good" : "quiet"}
          icon="lock"
          label="Whisper"
          disabled={!others.length}
          onClick={() => whisperTo(to ?? others[0]?.id ?? "")}
        />
        <TextField
          class="grow"
          label="Message"
          bare
          value={text}
          onInput={(typed) => {
            // Everyone is told of typing, so a whisper, or what may become one, is kept quiet.
            showTyping(!!typed && !to && !looksLikeACommand(typed));
            change({ text: typed });
          }}
          placeholder={to ? `Whisper to ${listener ? called(listener) : "whom?"}` : "Say to all…"}
          maxLength={LONGEST_LINE}
        />
        {hasCompany.value && !text && (
          <Button kind="quiet" icon="page" label="A longer post" onClick={openLongPost} />
        )}
        <Button type="submit" icon="send" label="Send" />
      </div>
    </Form>
  );
}
