import type { ComponentChildren } from "preact";
import { isSpaceMan, myCards } from "../api";
import { awaited, CrewPanel } from "../crew/CrewPanel";
import { Welcome } from "../crew/Welcome";
import { journalAvailable } from "../journal/availability";
import { JournalPanel, Previously } from "../journal/lazy";
import { labAvailable } from "../lab/availability";
import { LogPanel, unread } from "../log/LogPanel";
import { mapAvailable } from "../map/availability";
import { PeoplePanel } from "../people/lazy";
import { CastPanel } from "../play/CastPanel";
import { ShipPanel, shipAvailable } from "../ship/open";
import { heldUp, onStage } from "../stage/availability";
import { BeingShown } from "../stage/open";
import { storyRunning } from "../story/availability";
import { lazy, type Tab } from "../ui";
import { MapPanel, StoryScreen } from "./lazy-panels";
import { type Panel, wide } from "./panels";

export interface OfferedPanel extends Tab<Panel> {
  Content: (props: Record<never, never>) => ComponentChildren;
  behindMore?: boolean;
}

const BinderPanel = lazy(async () => (await import("../binder/BinderPanel")).BinderPanel);
const ConsolePanel = lazy(async () => (await import("../console/ConsolePanel")).ConsolePanel);
const Stage = lazy(async () => (await import("../stage/Stage")).Stage);
const LabPanel = lazy(async () => (await import("../lab/LabPanel")).LabPanel);

function Centre() {
  return (
    <>
      <Previously />
      <Welcome />
      {isSpaceMan.value && heldUp() && <BeingShown />}
      {storyRunning() ? <StoryScreen /> : onStage() ? <Stage /> : <CastPanel />}
    </>
  );
}

/** The panels that this seat has, in the order of their tabs. */
export function offeredPanels(): OfferedPanel[] {
  const spaceMan = isSpaceMan.value;
  const log: OfferedPanel = { id: "log", label: "Log", icon: "log", count: unread.value, Content: LogPanel };
  const journal: OfferedPanel | false = journalAvailable() && {
    id: "journal",
    label: "Journal",
    icon: "journal",
    Content: JournalPanel,
  };
  const panels: (OfferedPanel | false)[] = [
    { id: "stage", label: storyRunning() ? "Story" : "Table", icon: "ship", Content: Centre },
    spaceMan && { id: "binder", label: "Binder", icon: "binder", Content: BinderPanel },
    mapAvailable() && { id: "map", label: "Map", icon: "map", Content: MapPanel },
    spaceMan && { id: "people", label: "People", icon: "team", Content: PeoplePanel },
    {
      id: "crew",
      label: myCards.value.length === 1 && !spaceMan ? "Sheet" : "Crew",
      icon: "crew",
      count: awaited().length,
      Content: CrewPanel,
    },
    shipAvailable() && { id: "ship", label: "Ship", icon: "crate", Content: ShipPanel },
    spaceMan && { id: "console", label: "Tools", icon: "tools", Content: ConsolePanel },
    labAvailable() && { id: "lab", label: "Lab", icon: "lab", Content: LabPanel },
    ...(wide.value ? [log, journal] : [journal, log]),
  ];
  return panels.filter((panel) => !!panel);
}
