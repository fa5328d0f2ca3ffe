import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Card, cast, send, useQuery, view } from "../api";
import { Button, Form, storedDraft, TextField } from "../ui";
import "./stage.css";

const LONGEST_LINE = 4000;
const NARRATOR = "";
const ANYONE_ELSE = "name";

type Voice = { who?: string; person?: string; name?: string };

/** A box for one line. What is typed outlives a reload, and comes back if it is refused. */
function Line({ voice, label, draft }: { voice: Voice; label: string; draft: string }) {
  const typed = storedDraft<string>(`speak:${draft}`);
  const speak = async () => {
    const text = typed.value?.trim();
    if (!text) return;
    typed.value = null;
    if (!(await send({ do: "speak", text, ...voice }))) typed.value = `${text} ${typed.value ?? ""}`.trim();
  };
  return (
    <Form class="row tight grow stage-line" onSubmit={() => void speak()}>
      <TextField
        class="grow"
        bare
        label={label}
        placeholder={`${label}…`}
        value={typed.value ?? ""}
        onInput={(text) => (typed.value = text || null)}
        maxLength={LONGEST_LINE}
      />
      <Button type="submit" icon="send" label="Speak" />
    </Form>
  );
}

/** "who:ID", "person:ID", `NARRATOR` or `ANYONE_ELSE`. */
const chosen = signal(NARRATOR);
export const chooseVoice = ({ id }: Card) => (chosen.value = `who:${id}`);

/** The Space Man speaks as anyone in the cast or the roster, or under any name. */
export function SpeakingBar() {
  const [name, setName] = useState("");
  const roster = useQuery("GET ~/people", {}, view.value.editions.people).answer?.people ?? [];
  const here = cast.value.map(({ id, name }) => ({ key: `who:${id}`, name, voice: { who: id } }));
  const offstage = roster
    .filter(({ id }) => !cast.value.some(({ backstage }) => backstage?.person === id))
    .map(({ id, name }) => ({ key: `person:${id}`, name, voice: { person: id } }))
    .sort((one, other) => one.name.localeCompare(other.name));
  const unlisted = { key: ANYONE_ELSE, name: name.trim() || "A voice" };
  const speaker = [...here, ...offstage, { ...unlisted, voice: { name: unlisted.name } }].find(
    ({ key }) => key === chosen.value,
  );
  const group = (label: string, voices: { key: string; name: string }[]) =>
    voices.length > 0 && (
      <optgroup label={label}>
        {voices.map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </optgroup>
    );
  return (
    <div class="row wrap tight stage-speaking">
      <select
        class="input"
        aria-label="Speak as"
        value={speaker?.key ?? NARRATOR}
        onChange={(event) => (chosen.value = event.currentTarget.value)}
      >
        <option value={NARRATOR}>Narrator</option>
        {group("Here", here)}
        {group("Offstage", offstage)}
        <option value={ANYONE_ELSE}>Anyone else…</option>
      </select>
      {chosen.value === ANYONE_ELSE && (
        <TextField
          bare
          label="Their name"
          placeholder="Their name"
          value={name}
          onInput={setName}
          maxLength={120}
        />
      )}
      <Line
        voice={speaker?.voice ?? {}}
        label={speaker ? `Speak as ${speaker.name}` : "Narrate"}
        draft="stage"
      />
    </div>
  );
}

/** A button that opens a line in place, for someone in the roster (`person`) or in the cast (`who`). */
export function SpeakAs({ person, who, name }: Voice) {
  const [open, setOpen] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector("input")?.focus(), [open]);
  return (
    <>
      <Button icon="quote" aria-expanded={open} onClick={() => setOpen(!open)}>
        Speak as
      </Button>
      {open && (
        <div class="row stage-unfolded" ref={row}>
          <Line voice={{ person, who }} label={`Speak as ${name ?? "them"}`} draft={`${person ?? who}`} />
        </div>
      )}
    </>
  );
}
