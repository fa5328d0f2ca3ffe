import { useEffect } from "preact/hooks";
import type { Bet, Case, Clue, Suspect } from "../api";
import { Badge, Button, capital, classes, openSheet, Sheet, spaced, toggled } from "../ui";
import { story } from "./current";
import { caseNotes, jot } from "./notes";

export const clueCount = () => story().cases.flatMap(({ clues }) => clues).length;
export const unreadClues = () => clueCount() - caseNotes().read;
const crossedOff = (id: string) => caseNotes().crossed[id] ?? [];

/** Whether this player has crossed off all whom a bet backs. A bet may back none of this run's suspects. */
export const ruledOut = (bet: Bet) =>
  bet.suspects.length > 0 && bet.suspects.every((id) => crossedOff(bet.case).includes(id));

const spelt = (trait: string) => capital(spaced(trait));

function Evidence({ clue: { text, trait, value, holds, source } }: { clue: Clue }) {
  return (
    <p class="story-clue">
      {text}{" "}
      {trait && (
        <b>
          {spelt(trait)}: {!holds && "not "}
          {value}.
        </b>
      )}
      {source && <i> From {source}, so it may be false.</i>}
    </p>
  );
}

function SuspectButton({ of, suspect: { id, name, note, traits } }: { of: Case; suspect: Suspect }) {
  const crossed = crossedOff(of.id);
  const off = crossed.includes(id);
  const cross = () =>
    jot({
      crossed: {
        ...caseNotes().crossed,
        [of.id]: toggled(crossed, id),
      },
    });
  return (
    <Button class={classes("story-suspect", off && "crossed")} aria-pressed={off} onClick={cross}>
      <span>
        <span class="sr-only">Cross off </span>
        <b>{capital(name)}</b> <span class="dim small">{note}</span>{" "}
        {of.answer === id && (
          <Badge tone="amber" icon="check">
            The truth
          </Badge>
        )}
      </span>
      <span class="story-traits">
        {Object.entries(traits).map(([trait, value]) => (
          <span key={trait}>
            <span class="label">{spelt(trait)}</span> {value}{" "}
          </span>
        ))}
      </span>
    </Button>
  );
}

export function Cases({ cluesOnly }: { cluesOnly?: boolean }) {
  return (
    <>
      {story().cases.map((each, place) => (
        <details key={each.id} class="story-case" open={!place || each.clues.length > 0}>
          <summary>{each.question}</summary>
          {each.clues.map((clue, index) => (
            <Evidence key={index} clue={clue} />
          ))}
          {!each.clues.length && <p class="dim">No clues yet.</p>}
          {!cluesOnly &&
            each.suspects.map((suspect) => <SuspectButton key={suspect.id} of={each} suspect={suspect} />)}
        </details>
      ))}
    </>
  );
}

function CaseBook({ close }: { close: () => void }) {
  useEffect(() => jot({ read: clueCount() }), [clueCount()]);
  return (
    <Sheet title="Case-book" onClose={close}>
      <p class="dim small">Compare the clues with each suspect. Pick a suspect to cross it off.</p>
      <Cases />
    </Sheet>
  );
}

export const openCases = () => openSheet((close) => <CaseBook close={close} />);
