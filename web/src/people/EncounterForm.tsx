import { type EncounterDetails, type EncounterView, LONGEST_NAME, type PersonView, send } from "../api";
import { DraftNotices } from "../drafts/DraftNotices";
import { useDraft } from "../drafts/useDraft";
import { Button, Chip, Choice, Form, Select, TextField } from "../ui";
import { openEncounter } from "./open";
import { fetchRoster, made } from "./roster";

type Details = Required<EncounterDetails>;

const BLANK: Details = { name: "", about: "", difficulty: "fair", foes: [] };
const DIFFICULTIES = [
  ["easy", "Easy"],
  ["fair", "Fair"],
  ["hard", "Hard"],
  [null, "As it stands"],
] as const;

export const draftName = (encounter?: EncounterView) => `encounter ${encounter?.id ?? ""}`;

function versionOf(encounter?: EncounterView) {
  if (!encounter) return;
  const { name, about, difficulty, revision } = encounter;
  const foes = encounter.foes.map(({ person, character, several }) => ({ person, character, several }));
  return { value: { name, about, difficulty, foes } as Details, revision };
}

interface EncounterFormProps {
  /** Without it, a new one. */
  encounter?: EncounterView;
  people: PersonView[];
  close: () => void;
}

export function EncounterForm({ encounter, people, close }: EncounterFormProps) {
  const fetchLatest = async () =>
    versionOf((await fetchRoster()).encounters.find(({ id }) => id === encounter?.id));
  const work = useDraft(draftName(encounter), BLANK, () => versionOf(encounter), fetchLatest);
  const { value: draft, change } = work;
  const write = async (details: Details, revision?: string | null) => {
    if (encounter) return send({ do: "edit_encounter", encounter: encounter.id, details, revision });
    const id = await made("encounters", () => send({ do: "save_encounter", details }));
    return id ? openEncounter(id) : null;
  };
  const replaceFoe = (place: number, ...others: Details["foes"]) =>
    change({ foes: draft.foes.flatMap((foe, index) => (index === place ? others : [foe])) });
  const candidates = people
    .map(({ id, name }) => [id, name] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <Form class="stack tight" onSubmit={async () => (await work.save(write)) && close()}>
      <DraftNotices work={work} />
      <TextField
        label="Name"
        required
        maxLength={LONGEST_NAME}
        value={draft.name}
        onInput={(name) => change({ name })}
      />
      <ul class="stack tight people-list" aria-label="Foes">
        {draft.foes.map((foe, place) => {
          const name =
            foe.character?.name ?? people.find(({ id }) => id === foe.person)?.name ?? "Someone struck out";
          return (
            <li key={place} class="row tight">
              <b class="grow">{name}</b>
              <Chip
                on={!!foe.several}
                aria-label={`Several of ${name}`}
                onClick={() => replaceFoe(place, { ...foe, several: !foe.several })}
              >
                Several
              </Chip>
              <Button kind="quiet" icon="close" label={`Drop ${name}`} onClick={() => replaceFoe(place)} />
            </li>
          );
        })}
      </ul>
      {people.length > 0 && (
        <Select
          key={draft.foes.length}
          label="Add a foe"
          value=""
          options={[["", "From the roster…"], ...candidates]}
          onChange={(person) => change({ foes: [...draft.foes, { person }] })}
        />
      )}
      <Choice
        label="Size it for the crew"
        value={draft.difficulty}
        options={DIFFICULTIES}
        onChange={(difficulty) => change({ difficulty })}
      />
      <TextField
        label="About"
        placeholder="What they want, and when they give up"
        rows={2}
        value={draft.about}
        onInput={(about) => change({ about })}
      />
      <div class="row tight">
        <Button
          kind="primary"
          type="submit"
          class="grow"
          disabled={!draft.foes.length || work.clashes.length > 0}
        >
          Save
        </Button>
        <Button kind="quiet" onClick={async () => (await work.discard()) && close()}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}
