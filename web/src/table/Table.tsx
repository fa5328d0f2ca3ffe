import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { cast, isSpaceMan, myCards } from "../api";
import { Clocks } from "../console/Clocks";
import { awaited, CrewPanel } from "../crew/CrewPanel";
import { Welcome } from "../crew/Welcome";
import { labAvailable } from "../lab/availability";
import { LogPanel, unread } from "../log/LogPanel";
import { mapAvailable } from "../map/availability";
import { CastPanel } from "../play/CastPanel";
import { Dock } from "../play/Dock";
import { SpecialtyClaims } from "../play/SpecialtyClaims";
import { Claims } from "../seats/Claims";
import { storyRunning } from "../story/availability";
import { Button, lazy, type Tab, Tabs } from "../ui";
import { Header } from "./Header";
import { dockSlot } from "./InDock";
import { LatestResult } from "./LatestResult";
import { MapPanel, StoryScreen } from "./lazy-panels";
import { COLUMN, isShown, type Panel, recent, showBeside, showPanel, wide } from "./panels";
import "./table.css";

const ConsolePanel = lazy(async () => (await import("../console/ConsolePanel")).ConsolePanel);
const LabPanel = lazy(async () => (await import("../lab/LabPanel")).LabPanel);

function Centre() {
  return (
    <>
      <Welcome />
      {storyRunning() ? <StoryScreen /> : <CastPanel />}
    </>
  );
}

const CONTENT = {
  stage: Centre,
  map: MapPanel,
  lab: LabPanel,
  crew: CrewPanel,
  console: ConsolePanel,
  log: LogPanel,
};

function offeredTabs(): Tab<Panel>[] {
  const tabs: (Tab<Panel> | false)[] = [
    { id: "stage", label: storyRunning() ? "Story" : "Table", icon: "ship" },
    mapAvailable() && { id: "map", label: "Map", icon: "map" },
    {
      id: "crew",
      label: myCards.value.length === 1 && !isSpaceMan.value ? "Sheet" : "Crew",
      icon: "crew",
      count: awaited().length,
    },
    isSpaceMan.value && { id: "console", label: "Tools", icon: "tools" },
    labAvailable() && { id: "lab", label: "Lab", icon: "lab" },
    { id: "log", label: "Log", icon: "log", count: unread.value },
  ];
  return tabs.filter((tab) => !!tab);
}

function PanelTabs({ label, tabs }: { label: string; tabs: Tab<Panel>[] }) {
  const front = recent.value.find((panel) => tabs.some(({ id }) => id === panel)) as Panel;
  // The panel in front may be withdrawn, as when a map is put away.
  if (!isShown(front)) queueMicrotask(() => showPanel(front));
  return tabs.length > 1 ? <Tabs label={label} tabs={tabs} value={front} onChange={showPanel} /> : null;
}

function PanelFrame({ tab: { id, label } }: { tab: Tab<Panel> }) {
  const seen = useRef(false);
  const shown = isShown(id);
  seen.current ||= shown;
  const [fault, retry] = useErrorBoundary((error) => reportError(error));
  const Content = CONTENT[id];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class={`panel stack panel-${id}`} aria-label={`${label} panel`} hidden={!shown} tabIndex={0}>
      {fault ? (
        <Button onClick={retry}>This panel hit a fault. Try again</Button>
      ) : (
        seen.current && <Content />
      )}
    </section>
  );
}

const keepDockSlot = (element: HTMLElement | null) => {
  dockSlot.value = element;
};

/** On a laptop the stage shows the crew, so the Space Man has the tools beside it unless a sheet waits. */
function useSideColumn(): void {
  const wanted = awaited().length || !cast.value.length ? "crew" : "console";
  useEffect(() => {
    const busy = document.querySelector(".panel-console:is(:hover, :focus-within):not([hidden])");
    if (isSpaceMan.value && wide.value && !busy) showBeside(wanted);
  }, [wanted]);
}

export function Table() {
  useSideColumn();
  const tabs = offeredTabs();
  const column = (name: string) => {
    const own = tabs.filter(({ id }) => COLUMN[id] === name);
    return (
      <>
        {wide.value && <PanelTabs label={`${own[0]?.label} column`} tabs={own} />}
        {own.map((tab) => (
          <PanelFrame key={tab.id} tab={tab} />
        ))}
      </>
    );
  };
  return (
    <div class="table">
      <Button class="skip" onClick={() => document.querySelector<HTMLElement>(".dock")?.focus()}>
        Skip to the next action
      </Button>
      <Header />
      <div class="strip">
        <Claims />
        {!wide.value && <Clocks />}
      </div>
      {!wide.value && (
        <nav class="tab-bar">
          <PanelTabs label="Panels" tabs={tabs} />
        </nav>
      )}
      <main class="columns">
        <div class="column side">{column("side")}</div>
        <div class="column centre">
          {column("centre")}
          <section class="dock" aria-label="Next action" tabIndex={-1}>
            <SpecialtyClaims />
            {!isShown("log") && <LatestResult />}
            <div class="dock-shelf" ref={keepDockSlot} />
            <Dock />
          </section>
        </div>
        <div class="column aft">
          {/* The clocks stand over the log, to leave the centre column's height for a fight. */}
          {wide.value && (
            <div class="strip">
              <Clocks />
            </div>
          )}
          {column("log")}
        </div>
      </main>
    </div>
  );
}
