import { useEffect } from "preact/hooks";
import { api, type Card, type Character, TIERS, useQuery, view } from "../api";
import { editCharacter } from "../editor/open";
import { saveEncounterOf } from "../people/saving";
import { withTheCrew } from "../people/sides";
import { InDock } from "../table/InDock";
import { Button, Chip, capital, openSheet, Portrait, plural, Sheet, spaced } from "../ui";
import { planning } from "./availability";
import {
  addToTable,
  extras,
  living,
  makeFight,
  picked,
  pickedIds,
  replace,
  startFight,
  toggle,
  tryOut,
} from "./lineup";
import { useLiveQuery } from "./useLiveQuery";
import { Headline, Plots } from "./Verdict";

const AIMS = [
  ["walkover", "Walkover"],
  ["fair", "Fair fight"],
  ["last_stand", "Last stand"],
] as const;

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** Why someone may be of little use in a fight. */
function drawback({ state, backstage }: Card): string | undefined {
  if (state === "dying" || state === "knocked_out") return spaced(state);
  return backstage?.bound ? "bound" : undefined;
}

const isEnemy = ({ side }: Card) => side === "enemy";

function Side({ label, cards }: { label: string; cards: Card[] }) {
  if (!cards.length) return null;
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class="row wrap tight">
        {cards.map((card) => (
          <Chip key={card.id} on={picked().includes(card)} onClick={() => toggle(card)}>
            {[card.name, drawback(card), card.backstage?.hidden && "hidden"].filter(Boolean).join(" · ")}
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
      <Portrait seed={baddie.portrait ?? 0} face={baddie.face} baddie size="2.5rem" />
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
  const saved = useQuery("GET ~/library", {}).answer?.baddies ?? [];
  return (
    <fieldset>
      <legend class="label">Or try one at a time</legend>
      <div class="row wrap tight">
        {TIERS.map((tier) => (
          <Button
            key={tier}
            class="lab-tier"
            onClick={() => api("GET ~/characters/baddie", { query: { tier } }).then(tryOut)}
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

/** Takes the place of the dock's usual button, which would start a fight with everyone. */
function StartButton() {
  useEffect(() => {
    planning.value = true;
    return () => {
      planning.value = false;
    };
  }, []);
  return (
    <InDock>
      <div class="row">
        <Button kind="primary" icon="bolt" class="grow" onClick={startFight}>
          Start this fight
        </Button>
      </div>
    </InDock>
  );
}

/** Picking a fight, with its verdict in view. */
export function Planner() {
  const able = picked().filter((card) => !drawback(card));
  const hasCrew = able.some(withTheCrew);
  const hasFoes = able.some(isEnemy) || extras().length > 0;
  const ready = hasCrew && hasFoes;
  const allied = living().some(({ side }) => side === "ally");
  const body = { who: pickedIds(), extras: extras() };
  const { answer, error, stale } = useLiveQuery("POST ~/lab/verdict", ready ? { body } : null);
  const verdict = ready && !error && answer;
  const missing = hasCrew ? "Pick some baddies, or ask for a fight." : "A fight needs a Crew Member.";
  return (
    <>
      <div class="screen lab-sticky" role="status">
        {verdict ? (
          <Headline verdict={verdict} stale={stale} />
        ) : (
          <p>{ready ? (error ?? "Working it out…") : missing}</p>
        )}
      </div>
      <Side label={allied ? "Crew and allies" : "Crew"} cards={living().filter(withTheCrew)} />
      <Side label="Baddies at the table" cards={living().filter(isEnemy)} />
      <fieldset disabled={!hasCrew}>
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
      {extras().length > 0 && (
        <section class="plate stack" aria-label="Baddies on trial">
          <div class="row wrap" ref={reveal}>
            <Button class="grow" onClick={() => addToTable(false)}>
              Add {plural(extras().length, "baddie")}
            </Button>
            <Button icon="hidden" onClick={() => addToTable(true)}>
              Add hidden
            </Button>
          </div>
          <ul class="stack tight">
            {extras().map((baddie, index) => (
              <Extra key={index} baddie={baddie} />
            ))}
          </ul>
        </section>
      )}
      {hasFoes && (
        <Button kind="quiet" icon="book" onClick={() => saveEncounterOf(picked().filter(isEnemy), extras())}>
          Save as an encounter
        </Button>
      )}
      {ready && !view.value.situation && <StartButton />}
      {verdict && <Plots outlook={verdict.outlook} />}
    </>
  );
}
