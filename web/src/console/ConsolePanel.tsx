import { useState } from "preact/hooks";
import { openAdventures } from "../adventures/open";
import { cast } from "../api";
import { openCharacter } from "../crew/open";
import { openEnding } from "../journal/open";
import { TablesButton } from "../prompts/TablesButton";
import { wide } from "../table/panels";
import { Button, Choice, type IconName, openSheet } from "../ui";
import { openHandBack } from "../voyage/chair/open";
import { voyageUnderWay } from "../voyage/current";
import { Baddies } from "./Baddies";
import { ExperienceDue } from "./Experience";
import { LibrarySheet } from "./LibrarySheet";
import { openNotes } from "./open";
import { QuickEffects } from "./QuickEffects";
import { Settings } from "./Settings";
import { Time } from "./Time";
import { UndoButton } from "./UndoButtons";
import { Zones } from "./Zones";

const TOOLS: [string, IconName, () => void][] = [
  ["Notes", "pen", openNotes],
  ["Actions", "bolt", () => openSheet((close) => <LibrarySheet first="actions" close={close} />)],
  ["Library", "skull", () => openSheet((close) => <LibrarySheet first="baddies" close={close} />)],
  ["Zones", "map", () => openSheet((close) => <Zones close={close} />)],
  ["House rules", "book", () => openSheet((close) => <Settings close={close} />)],
  ["End the evening", "journal", openEnding],
  ["Adventures", "ship", openAdventures],
];

function CrewEffects() {
  const [chosen, choose] = useState("");
  const crew = cast.value.filter(({ kind, state }) => kind === "crew" && state !== "dead");
  const card = crew.find(({ id }) => id === chosen) ?? crew[0];
  if (!card) return null;
  return (
    <section class="plate stack">
      <h3 class="ruled">Acts of Space Man</h3>
      <Choice
        label="Befalling"
        value={card.id}
        options={crew.map(({ id, name }) => [id, name] as const)}
        onChange={choose}
      />
      <QuickEffects card={card} />
      <Button kind="quiet" icon="tools" onClick={() => openCharacter(card.id)}>
        More on {card.name}'s sheet
      </Button>
    </section>
  );
}

/** The Space Man's tools. */
export function ConsolePanel() {
  return (
    <>
      <h2 class="sr-only">The Space Man's tools</h2>
      {!wide.value && (
        <div class="row console-history">
          <UndoButton way="undo" spelled />
          <UndoButton way="redo" spelled />
        </div>
      )}
      <ExperienceDue />
      <Baddies />
      <div class="console-keys console-tools">
        {TOOLS.map(([name, icon, open]) => (
          <Button key={name} icon={icon} onClick={open}>
            {name}
          </Button>
        ))}
        <TablesButton />
        {!voyageUnderWay() && (
          <Button icon="swap" onClick={openHandBack}>
            Hand to the program
          </Button>
        )}
      </div>
      <Time />
      <CrewEffects />
    </>
  );
}
