import { LONGEST_NAME, type PersonView, send } from "../api";
import { DraftNotices } from "../drafts/DraftNotices";
import { useDraft } from "../drafts/useDraft";
import { newFace } from "../editor/draft";
import { PortraitButton } from "../pictures/PortraitButton";
import { Button, Form, TextField } from "../ui";
import { FacePicker } from "./FacePicker";
import { fetchRoster } from "./roster";

const LONGEST_ROLE = 200;

export const PRIVATE_FIELDS = [
  ["voice", "Voice", "A quirk, and a line to say"],
  ["want", "Wants", "What they are after"],
  ["secret", "Secret", "What they won't tell"],
  ["notes", "Notes", ""],
] as const;

export const draftName = ({ id }: PersonView) => `person ${id}`;

function versionOf({ name, role, want, secret, voice, notes, face, portrait, revision }: PersonView) {
  return { value: { name, role, want, secret, voice, notes, face, portrait }, revision };
}

export function PersonForm({ person, close }: { person: PersonView; close: () => void }) {
  const fetchLatest = async () => {
    const latest = (await fetchRoster()).people.find(({ id }) => id === person.id);
    return latest && versionOf(latest);
  };
  const work = useDraft(draftName(person), versionOf(person).value, () => versionOf(person), fetchLatest);
  const { value: draft, change } = work;
  // A face that he hasn't chosen stays a guess, which follows the name and role.
  const write = ({ portrait, face, ...words }: typeof draft, revision?: string | null) =>
    send({
      do: "edit_person",
      person: person.id,
      details: face === person.face ? words : { ...words, face },
      portrait,
      revision,
    });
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
      <TextField
        label="Role"
        placeholder="The purser"
        hint="Players see the name and role. The rest is yours alone."
        maxLength={LONGEST_ROLE}
        value={draft.role}
        onInput={(role) => change({ role })}
      />
      {PRIVATE_FIELDS.map(([field, label, placeholder]) => (
        <TextField
          key={field}
          label={label}
          placeholder={placeholder}
          rows={2}
          value={draft[field]}
          onInput={(text) => change({ [field]: text })}
        />
      ))}
      <FacePicker seed={draft.portrait} face={draft.face} onChange={(face) => change({ face })} />
      <PortraitButton person={person.id} picture={person.picture} />
      <div class="row tight">
        <Button kind="primary" type="submit" class="grow" disabled={work.clashes.length > 0}>
          Save
        </Button>
        <Button icon="shuffle" label="Other faces" onClick={() => change({ portrait: newFace() })} />
        <Button kind="quiet" onClick={async () => (await work.discard()) && close()}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}
