import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { cast, hasCompany, isSpaceMan, me, view } from "../api";
import { listenForSearchKey } from "../binder/open";
import { Missed, WaitingFor } from "../company/lazy";
import { Clocks } from "../console/Clocks";
import { awaited } from "../crew/CrewPanel";
import { Dock } from "../play/Dock";
import { SpecialtyClaims } from "../play/SpecialtyClaims";
import { Claims } from "../seats/Claims";
import { storyRunning } from "../story/availability";
import { Button, Tabs } from "../ui";
import { voyageUnderWay } from "../voyage/current";
import { ChairStrip } from "../voyage/open";
import { Header } from "./Header";
import { dockSlot } from "./InDock";
import { LatestResult } from "./LatestResult";
import { withMore } from "./More";
import { type OfferedPanel, offeredPanels } from "./offered-panels";
import { COLUMN, isShown, type Panel, recent, showBeside, showPanel, wide } from "./panels";
import "./table.css";

function PanelTabs({ label, panels }: { label: string; panels: OfferedPanel[] }) {
  const front = recent.value.find((panel) => panels.some(({ id }) => id === panel)) as Panel;
  // The panel in front may be withdrawn, as when a map is put away.
  if (!isShown(front)) queueMicrotask(() => showPanel(front));
  const tabs = panels.filter(({ behindMore }) => !behindMore);
  const selected = tabs.some(({ id }) => id === front) ? front : "more";
  return tabs.length > 1 ? <Tabs label={label} tabs={tabs} value={selected} onChange={showPanel} /> : null;
}

function PanelFrame({ panel: { id, label, Content } }: { panel: OfferedPanel }) {
  const seen = useRef(false);
  const shown = isShown(id);
  seen.current ||= shown;
  const [fault, retry] = useErrorBoundary((error) => reportError(error));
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

/**
 * On a laptop the stage shows the crew, so the Space Man has his binder beside it, or else the tools unless a sheet
 * waits. He is never turned away from what he is reading.
 */
function useSideColumn(): void {
  const wanted = awaited().length || !cast.value.length ? "crew" : "console";
  useEffect(() => {
    if (isSpaceMan.value && wide.value && view.value.editions.pages) showBeside("binder");
  }, []);
  useEffect(() => {
    const busy = document.querySelector(".panel-console:is(:hover, :focus-within):not([hidden])");
    const reading = !isShown("crew") && !isShown("console");
    if (isSpaceMan.value && wide.value && !busy && !reading) showBeside(wanted);
  }, [wanted]);
}

export function Table() {
  useSideColumn();
  useEffect(listenForSearchKey, []);
  const panels = withMore(offeredPanels());
  const column = (name: string) => {
    const own = panels.filter(({ id }) => COLUMN[id] === name);
    return (
      <>
        {wide.value && <PanelTabs label={`${own[0]?.label} column`} panels={own} />}
        {own.map((panel) => (
          <PanelFrame key={panel.id} panel={panel} />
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
        {hasCompany.value && <Missed />}
        {voyageUnderWay() && !storyRunning() && <ChairStrip />}
        {!wide.value && <Clocks />}
      </div>
      {!wide.value && (
        <nav class="tab-bar">
          <PanelTabs label="Panels" panels={panels} />
        </nav>
      )}
      <main class="columns">
        <div class="column side">{column("side")}</div>
        <div class="column centre">
          {column("centre")}
          <section class="dock" aria-label="Next action" tabIndex={-1}>
            <SpecialtyClaims />
            {(hasCompany.value || me.value.away) && <WaitingFor />}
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
