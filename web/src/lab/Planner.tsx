import { api, type Card, type Character, type Library, useAsked, type Verdict } from "../api";
import { editCharacter } from "../editor/open";
import { Button, Chip, capital, openSheet, Portrait, plural, Sheet } from "../ui";
import { able, addToTable, extras, makeFight, picked, replace, toggle, tryOut } from "./lineup";
import { useLive } from "./useLive";
import { Headline, Plots } from "./Verdict";

const TIERS = ["amateur", "average", "skilled", "master"];
const AIMS = [
  ["walkover", "Walkover"],
  ["fair", "Fair fight"],
  ["last_stand", "Last stand"],
] as const;

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function Side({ label, kind }: { label: string; kind: Card["kind"] }) {
  const cards = able.value.filter((card) => card.kind === kind);
  if (!cards.length) return null;
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class="row wrap tight">
        {cards.map((card) => (
          <Chip key={card.id} on={picked.value.includes(card)} onClick={() => toggle(card)}>
            {card.name}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

function Extra({ baddie }: { baddie: Character }) {
  const { name, attributes, weapons = [], armour } = baddie;
  const points = Object.values(attributes).reduce((sum, value) => sum + value);
  const facts = [`${points} points`, weapons[0]?.name, armour && `armour ${armour}`];
  const edit = () =>
    editCharacter({
      title: `Edit ${name}`,
      character: baddie,
      save: "Try it",
      onSave: async (edited) => replace(baddie, edited),
    });
  return (
    <li class="row tight">
      <Portrait seed={baddie.portrait ?? 0} baddie size="2.5rem" />
      <p class="grow lab-extra">
        <b>{name}</b>
        <span class="dim small">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      <Button kind="quiet" icon="copy" label={`Another ${name}`} onClick={() => tryOut(baddie)} />
      <Button kind="quiet" icon="pen" label={`Edit ${name}`} onClick={edit} />
      <Button kind="quiet" icon="close" label={`Drop ${name}`} onClick={() => replace(baddie)} />
    </li>
  );
}

function Recruiting() {
  const saved = useAsked<Library>("/library").answer?.baddies ?? [];
  return (
    <fieldset>
      <legend class="label">Or try one at a time</legend>
      <div class="row wrap tight">
        {TIERS.map((tier) => (
          <Button
            key={tier}
            class="lab-tier"
            onClick={() => api<Character>(`/characters/baddie?tier=${tier}`).then(tryOut)}
          >
            {capital(tier)}
          </Button>
        ))}
        {saved.length > 0 && (
          <Button icon="book" onClick={() => pickSaved(saved)}>
            Library
          </Button>
        )}
      </div>
    </fieldset>
  );
}

function pickSaved(saved: Character[]): void {
  openSheet((close) => (
    <Sheet title="Try a baddie from the library" onClose={close}>
      {saved.map((baddie) => (
        <Button
          key={baddie.name}
          onClick={() => {
            tryOut(baddie);
            close();
          }}
        >
          {baddie.name}
        </Button>
      ))}
    </Sheet>
  ));
}

/** Picking a fight, with its verdict in view. */
export function Planner() {
  const has = (kind: Card["kind"]) => picked.value.some((card) => card.kind === kind);
  const ready = has("crew") && (has("baddie") || extras.value.length > 0);
  const { answer, error, stale } = useLive<Verdict>(ready ? "verdict" : null, {
    who: picked.value.map(({ id }) => id),
    extras: extras.value,
  });
  const verdict = ready && !error && answer;
  const missing = has("crew") ? "Pick some baddies, or ask for a fight." : "A fight needs a Crew Member.";
  return (
    <>
      <div class="screen lab-sticky" role="status">
        {verdict ? (
          <Headline verdict={verdict} stale={stale} />
        ) : (
          <p>{ready ? (error ?? "Working it out…") : missing}</p>
        )}
      </div>
      <Side label="Crew" kind="crew" />
      <Side label="Baddies at the table" kind="baddie" />
      <fieldset disabled={!has("crew")}>
        <legend class="label">Make me a fight</legend>
        <div class="row tight">
          {AIMS.map(([aim, label]) => (
            <Button key={aim} class="grow" onClick={() => makeFight(aim)}>
              {label}
            </Button>
          ))}
        </div>
      </fieldset>
      <Recruiting />
      {extras.value.length > 0 && (
        <section class="plate stack" aria-label="Baddies on trial">
          <div class="row wrap" ref={reveal}>
            <Button kind="primary" class="grow" onClick={() => addToTable(false)}>
              Add {plural(extras.value.length, "baddie")}
            </Button>
            <Button icon="hidden" onClick={() => addToTable(true)}>
              Add hidden
            </Button>
          </div>
          <ul class="stack tight">
            {extras.value.map((baddie, index) => (
              <Extra key={index} baddie={baddie} />
            ))}
          </ul>
        </section>
      )}
      {verdict && <Plots outlook={verdict.outlook} />}
    </>
  );
}
