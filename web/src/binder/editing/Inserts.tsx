import { useSignal } from "@preact/signals";
import { ATTRIBUTES, type Attribute, view } from "../../api";
import { Button, Chip, capital, type IconName, Select, sumOf } from "../../ui";
import type { Snippet } from "./typing";

const line = (before: string, example = "", after = ""): Snippet => ({ before, example, after, alone: true });

const CUES: [string, Snippet][] = [
  ["Somebody speaks", line("> **", "Name", ':** "What they say."')],
  ["Who is here", line("Here: [[", "", "]]")],
  ["Place", line("Place: ", "The docks")],
  ["Backdrop", line("Backdrop: ", "bridge")],
  ["Encounter", line("Encounter: [[", "", "]]")],
  ["Clock", line("Clock: ", "Air", ", 30 minutes")],
  ["Time passes", line("Time: ", "10", " minutes")],
  ["Handout", line("Handout: [[", "", "]]")],
  ["Thing", line("Thing: ", "Cutting torch")],
  ["Credits", line("Credits: ", "200", ", for the salvage")],
  ["Next scene", line("Next: [[", "", "]]")],
  ["Secret", line("> [!secret]\n> ", "What is really going on.")],
  ["Heading", line("## ", "Heading")],
];

const ATTRIBUTE_OPTIONS = ATTRIBUTES.map((name) => [name, capital(name)] as const);

type Insert = (snippet: Snippet) => void;

function RollMaker({ insert }: { insert: Insert }) {
  const first = useSignal<Attribute>("brain");
  const second = useSignal<Attribute>("eyes");
  const difficulty = useSignal("");
  const difficulties = Object.keys(view.value.table.difficulties).map(
    (name) => [name, capital(name)] as const,
  );
  const roll = [sumOf([first.value, second.value]), difficulty.value].filter(Boolean).join(", ");
  return (
    <div class="row tight">
      <Select
        bare
        class="grow"
        label="First Attribute"
        options={ATTRIBUTE_OPTIONS}
        value={first.value}
        onChange={(name) => (first.value = name)}
      />
      <Select
        bare
        class="grow"
        label="Second Attribute"
        options={ATTRIBUTE_OPTIONS}
        value={second.value}
        onChange={(name) => (second.value = name)}
      />
      <Select
        bare
        class="grow"
        label="Difficulty"
        options={[["", "Normal"], ...difficulties]}
        value={difficulty.value}
        onChange={(name) => (difficulty.value = name)}
      />
      <Button kind="good" onClick={() => insert(line("**", "What they try", `** (${roll}).`))}>
        Insert
      </Button>
    </div>
  );
}

/** Buttons that type the page's format for him. */
export function Inserts({ insert, addPicture }: { insert: Insert; addPicture: () => Promise<void> }) {
  const unfolded = useSignal("");
  const chosen: Insert = (snippet) => {
    unfolded.value = "";
    insert(snippet);
  };
  const unfolder = (name: string, icon: IconName) => (
    <Button
      kind="quiet"
      icon={icon}
      aria-expanded={unfolded.value === name}
      onClick={() => (unfolded.value = unfolded.value === name ? "" : name)}
    >
      {name}
    </Button>
  );
  return (
    <fieldset class="stack tight" aria-label="Insert">
      <div class="binder-inserts">
        <Button kind="quiet" icon="quote" onClick={() => chosen(line("> ", "Words to read aloud."))}>
          Read aloud
        </Button>
        {unfolder("Roll", "die")}
        {unfolder("Cue", "bolt")}
        <Button kind="quiet" icon="link" onClick={() => chosen({ before: "[[", after: "]]" })}>
          Link
        </Button>
        <Button kind="quiet" icon="picture" onClick={addPicture}>
          Picture
        </Button>
      </div>
      {unfolded.value === "Roll" && <RollMaker insert={chosen} />}
      {unfolded.value === "Cue" && (
        <div class="row wrap tight">
          {CUES.map(([name, snippet]) => (
            <Chip key={name} onClick={() => chosen(snippet)}>
              {name}
            </Chip>
          ))}
        </div>
      )}
    </fieldset>
  );
}
