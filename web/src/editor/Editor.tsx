import {
  api,
  type Character,
  card,
  type DraftCheck,
  isSpaceMan,
  LONGEST_NAME,
  type Suggestions,
  type TableView,
  useQuery,
} from "../api";
import { exportCharacter, importCharacter } from "../crew/import-export";
import { Totals } from "../crew/SheetSections";
import { useSuggestions } from "../crew/suggestions";
import { DraftNotices } from "../drafts/DraftNotices";
import { alike } from "../drafts/merge";
import { useDraft } from "../drafts/useDraft";
import { BuildPicture } from "../lab/BuildPicture";
import { FacePicker } from "../people/FacePicker";
import { Button, Portrait, plural, RuleLink, Sheet, Stepper, TextField, toast } from "../ui";
import { AttributeDials } from "./AttributeDials";
import { blank, type Draft, type DraftProps, draftOf, finished, madeLegal, newFace } from "./draft";
import { Experience, TextList, Weapons } from "./lists";
import type { Editing } from "./open";
import "./editor.css";

const LONGEST_PROSE = 4000;
const APPEARANCE = ["name", "portrait", "face", "picture", "looks", "background"];

function Identity({ draft, change }: DraftProps) {
  return (
    <>
      <div class="row identity">
        <Portrait
          seed={draft.portrait ?? 0}
          face={draft.face}
          picture={draft.picture}
          name={draft.name}
          baddie={draft.kind === "baddie"}
          size="4.5rem"
        />
        <TextField
          class="grow"
          label="Name"
          value={draft.name}
          onInput={(name) => change({ name })}
          maxLength={LONGEST_NAME}
        />
        <Button icon="shuffle" label="Another face" onClick={() => change({ portrait: newFace() })} />
      </div>
      <details>
        <summary>Choose a kind of face</summary>
        <FacePicker seed={draft.portrait ?? 0} face={draft.face} onChange={(face) => change({ face })} />
      </details>
    </>
  );
}

function Story({ draft, change }: DraftProps) {
  return (["looks", "background"] as const).map((field) => (
    <TextField
      key={field}
      label={field === "looks" ? "Looks" : "Background"}
      rows={2}
      value={draft[field]}
      onInput={(text) => change({ [field]: text })}
      maxLength={LONGEST_PROSE}
    />
  ));
}

function Kit({
  draft,
  change,
  suggested,
  check,
}: DraftProps & { suggested: Suggestions; check?: DraftCheck }) {
  const crew = draft.kind === "crew";
  return (
    <>
      <h3 class="ruled">
        Specialties <RuleLink rule="C3" />
      </h3>
      <TextList
        noun="Specialty"
        texts={draft.specialties}
        count={crew ? (check ?? suggested).specialty_count : 0}
        suggestions={suggested.specialties}
        onChange={(specialties) => change({ specialties })}
      />
      <h3 class="ruled">Flaws</h3>
      {crew && <p class="pen">Real ones. “Works too hard” will not fly.</p>}
      <TextList
        noun="Flaw"
        texts={draft.flaws}
        count={crew ? suggested.flaw_count : 0}
        suggestions={suggested.flaws}
        onChange={(flaws) => change({ flaws })}
      />
      <h3 class="ruled">
        Weapons <RuleLink rule="H1" />
      </h3>
      <Weapons draft={draft} change={change} />
      <div class="row">
        <h3 class="ruled grow">Armour</h3>
        <Stepper
          label="Armour"
          value={draft.armour}
          min={0}
          max={99}
          onChange={(armour) => change({ armour })}
        />
      </div>
      <h3 class="ruled">Gear</h3>
      <TextList noun="Gear" texts={draft.gear} onChange={(gear) => change({ gear })} />
    </>
  );
}

function Verdict({ check }: { check: DraftCheck }) {
  const { points_left: left, repeats, problems } = check;
  const faults = [
    left > 0 && `${plural(left, "point")} left`,
    left < 0 && `${plural(-left, "point")} over`,
    repeats.length > 0 && `too many ${repeats.join("s and ")}s`,
  ].filter(Boolean);
  const legal = faults.length ? "As the Space Man allowed it." : "All points spent. Legal.";
  return (
    <p class={`verdict mono toned ${problems.length ? "amber" : "teal"}`} role="status">
      {problems.length ? faults.join(", ") || problems[0] : legal}
    </p>
  );
}

function sheetIn({ cast }: TableView, who?: string) {
  const { numbers, revision } = cast.find(({ id }) => id === who) ?? {};
  return numbers ? { value: draftOf(numbers.sheet), revision } : undefined;
}

export function Editor({
  title,
  character,
  who,
  save,
  onSave,
  onClose,
  ...editing
}: Editing & { onClose: () => void }) {
  const work = useDraft(editing.draft ?? title, draftOf(character), (view) => sheetIn(view, who));
  const { value: draft, change } = work;
  const sheet = finished(draft);
  const suggested = useSuggestions();
  const checking = { query: { who }, body: sheet };
  const { answer: check, error } = useQuery("POST ~/characters/check", checking);
  const looksOnly = card(who)?.approval === "approved" && !isSpaceMan.value;
  const heldToRules = draft.kind === "crew" && !looksOnly;
  const illegal = heldToRules && !!check?.problems.length;
  const tooLate = (Object.keys(draft) as (keyof Draft)[]).filter(
    (field) => !APPEARANCE.includes(field) && !alike(draft[field], work.base[field]),
  );
  // Extra points are offered as Experience only if the sheet came with them.
  const arrivedSo =
    alike(draft.attributes, work.start.attributes) &&
    draft.specialties.length <= work.start.specialties.length;

  const leave = async () => (await work.discard()) && onClose();
  const makeLegal = async () => {
    const latest = await api("POST ~/characters/check", checking);
    if (suggested) change(madeLegal(draft, latest, suggested));
    toast("Made legal, with as few changes as possible.");
  };
  const startFrom = (other: Character | null) =>
    other && work.replace(draftOf({ ...other, kind: draft.kind }));

  const footer = (
    <>
      {error ? (
        <p class="verdict toned red" role="alert">
          {error}
        </p>
      ) : (
        heldToRules && check && <Verdict check={check} />
      )}
      {illegal && (
        <Button kind="good" onClick={makeLegal}>
          Make it legal
        </Button>
      )}
      <Button
        kind="primary"
        disabled={(illegal && !isSpaceMan.value) || work.clashes.length > 0}
        onClick={async () =>
          (await work.save((value, revision) => onSave(finished(value), revision))) && onClose()
        }
      >
        {save}
      </Button>
    </>
  );
  if (looksOnly)
    return (
      <Sheet title={title} onClose={leave} footer={footer} sticky>
        <DraftNotices work={work} />
        {tooLate.length > 0 && (
          <p class="notice" role="alert">
            The Space Man approved this sheet while you were editing. What is below can be saved, but not your
            changes to: {tooLate.join(", ")}.
          </p>
        )}
        <Identity draft={draft} change={change} />
        <Story draft={draft} change={change} />
        <p class="dim">This sheet is approved. To change the rest, ask the Space Man to send it back.</p>
      </Sheet>
    );
  return (
    <Sheet title={title} onClose={leave} footer={footer} sticky wide>
      <DraftNotices work={work} />
      {suggested && (
        <div class="editor">
          <div class="stack">
            <Identity draft={draft} change={change} />
            <div class="row wrap tight starts">
              {heldToRules && (
                <Button onClick={() => api("GET ~/characters/random").then(startFrom)}>Random</Button>
              )}
              <Button onClick={() => work.replace(blank(draft, suggested.lowest))}>Blank</Button>
              <Button onClick={() => importCharacter().then(startFrom)}>Import</Button>
              <Button onClick={() => exportCharacter(sheet)}>Export</Button>
            </div>
            {work.setAside.map((earlier, at) => (
              <Button key={at} kind="quiet" icon="back" onClick={() => work.replace(earlier)}>
                Bring back {earlier.name.trim() || "what you had"}
              </Button>
            ))}
            {heldToRules && !!check?.unrecorded.length && arrivedSo && (
              <div class="notice stack tight">
                <p class="small">
                  This is more than a new Crew Member has. If it was earned in play, mark it so, for the Space
                  Man to see.
                </p>
                <Button onClick={() => change({ experience: [...draft.experience, ...check.unrecorded] })}>
                  It is Experience
                </Button>
              </div>
            )}
            <Experience draft={draft} change={change} />
            <h3 class="ruled">
              Attributes <RuleLink rule={heldToRules ? "C2" : "C4"} />
            </h3>
            <AttributeDials
              draft={draft}
              change={change}
              suggested={suggested}
              repeats={(heldToRules && check?.repeats) || []}
            />
            <BuildPicture character={sheet} />
            {check && (
              <details>
                <summary>Combat totals</summary>
                <Totals totals={check.totals} />
              </details>
            )}
          </div>
          <div class="stack">
            <Kit draft={draft} change={change} suggested={suggested} check={check} />
            <Story draft={draft} change={change} />
          </div>
        </div>
      )}
    </Sheet>
  );
}
