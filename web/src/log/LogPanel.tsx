import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { entries, isSpaceMan, type Line, type LogEntry, me, onEntry, online, send, view } from "../api";
import { before, loadOlder } from "../api/store";
import { storyRunning } from "../story/offered";
import { isShown } from "../table/panels";
import { Button, Choice, Form, TextField } from "../ui";
import { Entry } from "./Entry";

const LONGEST_LINE = 4000;
const READING_MS = 20_000;

/** These take back bad news, which must not be left standing. */
const RELIEFS = ["knocked_out", "waking", "awake", "breathes"];

const isNews = ({ roll, speaker, tone, what }: Line) =>
  roll || speaker || tone === "bad" || RELIEFS.includes(what);
const spoken = (entry: LogEntry) => entry.lines.some((line) => line.speaker);

/** Chat that arrived while the log was out of sight. */
export const unread = signal(0);
const latest = signal<LogEntry | null>(null);
let shownAt = 0;

onEntry((entry) => {
  if (isShown("log")) return;
  if (spoken(entry)) unread.value++;
  if (storyRunning() && !spoken(entry)) return; // a story shows its own results
  // A result that has had time to be read gives way when the game moves on. A fight needs the room at once.
  const spent = Date.now() - shownAt > READING_MS || entry.lines.some((line) => line.moment === "fanfare");
  if (entry.undoes || entry.redoes || entry.lines.some(isNews)) [latest.value, shownAt] = [entry, Date.now()];
  else if (spent) latest.value = null;
});
effect(() => {
  if (!isShown("log")) return;
  unread.value = 0;
  latest.value = null;
});

/** On a phone, the last result stays above the dock, so that nobody has to go to the log for it. */
export function Latest() {
  const entry = latest.value;
  const box = useRef<HTMLElement>(null);
  // Where it doesn't all fit, the outcome matters most. The box shrinks when a turn comes.
  useLayoutEffect(() => {
    const shown = box.current;
    if (!shown) return;
    const resizing = new ResizeObserver(() => shown.scrollTo(0, shown.scrollHeight));
    resizing.observe(shown);
    return () => resizing.disconnect();
  }, [entry]);
  if (!entry) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="latest screen row" aria-label="Latest" tabIndex={0} ref={box}>
      <div class="grow">
        <Entry key={entry.id} entry={entry} />
      </div>
      <Button kind="quiet" icon="close" label="Dismiss" onClick={() => (latest.value = null)} />
    </section>
  );
}

function Chat({ onSaid }: { onSaid: () => void }) {
  const [text, setText] = useState("");
  const [unsent, setUnsent] = useState<string[]>([]);
  const [whispering, setWhispering] = useState(false);
  const [to, setTo] = useState<string>();
  const others = view.value.seats.filter(
    (seat) => seat.id !== me.value.id && seat.role !== "watcher" && !seat.automatic,
  );
  // A whisper to someone who has left must be refused, never sent to whoever is next in the list.
  const listener = whispering ? (to ?? "") : null;
  const say = async () => {
    if (!text.trim()) return;
    setText("");
    setUnsent((lines) => [...lines, text]);
    const said = await send({ do: "say", text, to: listener });
    setUnsent((lines) => lines.slice(1));
    if (said) onSaid();
    else setText((since) => (since ? `${text} ${since}` : text));
  };
  const toggle = () => {
    setTo(to ?? others[0]?.id);
    setWhispering(!whispering);
  };
  return (
    <Form class="chat stack tight" onSubmit={() => void say()}>
      {!online.value && unsent.length > 0 && <p class="dim small">Waiting to send: {unsent.join(" / ")}</p>}
      {whispering && (
        <Choice
          label={isSpaceMan.value ? "Whisper to" : "Whisper to (the Space Man hears too)"}
          value={to}
          options={others.map(({ id, name }) => [id, name])}
          onChange={setTo}
        />
      )}
      <div class="row tight">
        <Button
          kind={whispering ? "good" : "quiet"}
          icon="lock"
          label="Whisper"
          aria-pressed={whispering}
          disabled={!whispering && !others.length}
          onClick={toggle}
        />
        <TextField
          class="grow"
          label="Message"
          bare
          value={text}
          onInput={setText}
          placeholder={whispering ? "Whisper…" : "Say something…"}
          maxLength={LONGEST_LINE}
        />
        <Button type="submit" icon="send" label="Send" />
      </div>
    </Form>
  );
}

export function LogPanel() {
  const scroller = useRef<HTMLElement>(null);
  return (
    <>
      {/* Drawn last, but reached by the keyboard before the log's many links. */}
      <Chat onSaid={() => scroller.current?.scrollTo(0, 0)} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="log screen" aria-label="Log" tabIndex={0} ref={scroller}>
        <div>
          {before.value ? (
            <Button kind="quiet" icon="up" onClick={loadOlder}>
              Earlier entries
            </Button>
          ) : (
            <p class="pen entry">Ship's log. Keep it clean, the insurers read this.</p>
          )}
          {entries.value.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </div>
      </section>
    </>
  );
}
