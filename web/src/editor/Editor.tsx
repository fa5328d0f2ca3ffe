import { useState } from "preact/hooks";
import { api, type Character, type DraftCheck, isSpaceMan, type Suggestions, useAsked } from "../api";
import { Totals } from "../crew/numbers";
import { exportCharacter, importCharacter } from "../crew/transfer";
import { BuildPicture } from "../lab/BuildPicture";
import { Button, confirm, Portrait, plural, RuleLink, Sheet, Stepper, TextField, toast } from "../ui";
import { AttributeDials } from "./AttributeDials";
import { blank, type Draft, draftOf, finished, madeLegal, newFace, type Part } from "./draft";
import { LONGEST_NAME, TextList, Weapons } from "./lists";
import type { Editing } from "./open";
import "./editor.css";

const LONGEST_PROSE = 4000;

function Identity({ draft, change }: Part) {
  return (
    <div class="row identity">
      <Portrait seed={draft.portrait ?? 0} name={draft.name} baddie={draft.kind === "baddie"} size="4.5rem" />
      <TextField
        class="grow"
        label="Name"
        value={draft.name}
        onInput={(name) => change({ name })}
        maxLength={LONGEST_NAME}
      />
      <Button icon="shuffle" label="Another face" onClick={() => change({ portrait: newFace() })} />
    </div>
  );
}

function Story({ draft, change }: Part) {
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

function Kit({ draft, change, offered }: Part & { offered: Suggestions }) {
  const crew = draft.kind === "crew";
  return (
    <>
      <h3 class="ruled">
        Specialties <RuleLink rule="C3" />
      </h3>
      <TextList
        noun="Specialty"
        texts={draft.specialties}
        count={crew ? offered.specialty_count : 0}
        suggestions={offered.specialties}
        onChange={(specialties) => change({ specialties })}
      />
      <h3 class="ruled">Flaws</h3>
      {crew && <p class="pen">Real ones. “Works too hard” will not fly.</p>}
      <TextList
        noun="Flaw"
        texts={draft.flaws}
        count={crew ? offered.flaw_count : 0}
        suggestions={offered.flaws}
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
  return (
    <p class={`verdict mono toned ${problems.length ? "amber" : "teal"}`} role="status">
      {faults.join(", ") || problems[0] || "All points spent. Legal."}
    </p>
  );
}

export function Editor({
  title,
  character,
  looksOnly,
  save,
  onSave,
  onClose,
}: Editing & { onClose: () => void }) {
  const [opened] = useState(() => draftOf(character));
  const [draft, setDraft] = useState(opened);
  const change = (fields: Partial<Draft>) => setDraft((old) => ({ ...old, ...fields }));
  const sheet = finished(draft);
  const offered = useAsked<Suggestions>("/characters/suggestions").answer;
  const { answer: check, error } = useAsked<DraftCheck>("/characters/check", sheet);
  const heldToRules = draft.kind === "crew" && !looksOnly;
  const illegal = heldToRules && !!check?.problems.length;

  const leave = async () => {
    if (draft === opened || (await confirm("Throw away your changes?", "They aren't saved.", "Throw away")))
      onClose();
  };
  const makeLegal = async () => {
    const { nearest } = await api<DraftCheck>("/characters/check", { body: sheet });
    if (offered) change(madeLegal(draft, nearest, offered));
    toast("Made legal, with as few changes as possible.");
  };
  const startFrom = (other: Character | null) => other && setDraft(draftOf({ ...other, kind: draft.kind }));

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
        disabled={illegal && !isSpaceMan.value}
        onClick={async () => (await onSave(sheet)) === null || onClose()}
      >
        {save}
      </Button>
    </>
  );
  if (looksOnly)
    return (
      <Sheet title={title} onClose={leave} footer={footer} sticky>
        <Identity draft={draft} change={change} />
        <Story draft={draft} change={change} />
        <p class="dim">This sheet is approved. To change the rest, ask the Space Man to send it back.</p>
      </Sheet>
    );
  return (
    <Sheet title={title} onClose={leave} footer={footer} sticky wide>
      {offered && (
        <div class="editor">
          <div class="stack">
            <Identity draft={draft} change={change} />
            <div class="row wrap tight starts">
              {heldToRules && (
                <Button onClick={() => api<Character>("/characters/random").then(startFrom)}>Random</Button>
              )}
              <Button onClick={() => setDraft(blank(draft, offered.lowest))}>Blank</Button>
              <Button onClick={() => importCharacter().then(startFrom)}>Import</Button>
              <Button onClick={() => exportCharacter(sheet)}>Export</Button>
            </div>
            <h3 class="ruled">
              Attributes <RuleLink rule={heldToRules ? "C2" : "C4"} />
            </h3>
            <AttributeDials
              draft={draft}
              change={change}
              offered={offered}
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
            <Kit draft={draft} change={change} offered={offered} />
            <Story draft={draft} change={change} />
          </div>
        </div>
      )}
    </Sheet>
  );
}
