import { useState } from "preact/hooks";
import { type Character, myCards, useQuery } from "../api";
import { unfinished } from "../drafts/useDraft";
import { InDock } from "../table/InDock";
import { isShown } from "../table/panels";
import { Button, Portrait } from "../ui";
import { enlist, makeCrewMember, NEW_CREW_MEMBER } from "./CrewPanel";
import { AttributeGrid, kitOf, Traits } from "./SheetSections";

const anySeed = () => Math.floor(Math.random() * 1e9);

/** Their own work comes before any stranger. */
function HalfWritten({ name, resume, decline }: { name?: string; resume: () => void; decline: () => void }) {
  return (
    <section class="welcome plate stack" aria-label="Your Crew Member">
      <h2>Where were we?</h2>
      <p>You left {name || "a Crew Member"} half written. It is all still here.</p>
      {isShown("stage") && (
        <InDock>
          <div class="stack">
            <Button kind="quiet" icon="shuffle" onClick={decline}>
              Show me someone ready-made
            </Button>
            <Button kind="primary" big onClick={resume}>
              Carry on
            </Button>
          </div>
        </InDock>
      )}
    </section>
  );
}

/** A ready-made Crew Member for a player who has none, one tap from playing. */
export function Recruit() {
  const [seed, setSeed] = useState(anySeed);
  const [browsing, setBrowsing] = useState(false);
  const { answer: sheet, error } = useQuery("GET ~/characters/random", { query: { seed } });
  if (!sheet) return error ? <p class="notice red">{error}</p> : null;
  const bereaved = myCards.value.at(-1);
  const begun = unfinished<Character>(NEW_CREW_MEMBER);
  const name = begun?.name?.trim();
  const write = () => makeCrewMember(sheet);
  if (begun && !browsing) return <HalfWritten name={name} resume={write} decline={() => setBrowsing(true)} />;
  return (
    <section class="welcome plate stack" aria-label="Your Crew Member">
      <h2>{bereaved ? `${bereaved.name} is dead. Next!` : "Is this you?"}</h2>
      {begun && (
        <div class="notice teal row">
          <p class="grow small">You left {name || "a Crew Member"} half written.</p>
          <Button onClick={write}>Carry on</Button>
        </div>
      )}
      <div class="row mugshot">
        <Portrait seed={sheet.portrait ?? seed} size="6rem" />
        <div class="stack tight grow">
          <p class="tape">{sheet.name}</p>
          <p class="dim small">{sheet.looks}</p>
        </div>
      </div>
      <AttributeGrid sheet={sheet} />
      <Traits sheet={sheet} />
      <p class="small dim">{kitOf(sheet)}.</p>
      <p class="pen">{sheet.background}</p>
      {isShown("stage") && (
        <InDock>
          <div class="stack">
            <div class="row fill">
              <Button icon="shuffle" onClick={() => setSeed(anySeed())}>
                Someone else
              </Button>
              <Button icon="pen" onClick={write}>
                Make my own
              </Button>
            </div>
            <Button kind="primary" big onClick={() => enlist(sheet)}>
              That's me
            </Button>
          </div>
        </InDock>
      )}
    </section>
  );
}
