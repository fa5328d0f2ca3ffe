import { useEffect } from "preact/hooks";
import { cast, type LogEntry, online, view } from "../api";
import { visibleEntries } from "../api/store";
import { Clocks } from "../console/Clocks";
import { Previously } from "../journal/lazy";
import { Entry } from "../log/Entry";
import { mapAvailable } from "../map/availability";
import { CastList } from "../play/CastCard";
import { CastPanel } from "../play/CastPanel";
import { WaitingRoll } from "../play/OpenRolls";
import { heldUp, onStage } from "../stage/availability";
import { Passages } from "../stage/Passages";
import { Company, isCrew, NOWHERE, Scenery } from "../stage/Scenery";
import { Exhibit } from "../stage/Shown";
import { storyRunning } from "../story/availability";
import { Offline, SoundSwitch } from "./Header";
import { MapPanel, StoryScreen } from "./lazy-panels";
import "./television.css";

const ENTRIES_THAT_FIT = 20;
const ON_THE_STAGE = ["staged", "unstaged", "read_aloud", "spoke", "shown"];

function Log({ entries }: { entries: LogEntry[] }) {
  return (
    <section class="log screen" aria-label="Log">
      <div>
        {entries.slice(-ENTRIES_THAT_FIT).map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </div>
    </section>
  );
}

function TheMap() {
  return (
    <section class="panel stack panel-map" aria-label="Map">
      <MapPanel tv />
    </section>
  );
}

/** The scene beside its words. Under those is whatever has happened since, such as a roll. */
function Staged() {
  const { stage, rolls } = view.value;
  const exhibit = heldUp();
  const entries = visibleEntries.value;
  const since = entries.slice(
    entries.findLastIndex(({ lines }) => lines.some(({ what }) => ON_THE_STAGE.includes(what))) + 1,
  );
  return (
    <main class="television-stage">
      {exhibit ? (
        <Exhibit key={exhibit.shown} exhibit={exhibit} />
      ) : (
        <div class="television-scene">
          {!stage && mapAvailable() ? <TheMap /> : <Scenery stage={stage ?? NOWHERE} />}
          <div class="television-below">
            <div class="play-stage play-calm">
              <Company />
              <CastList class="stage-cards" cards={cast.value.filter(isCrew)} tv />
            </div>
            {stage && mapAvailable() && <TheMap />}
          </div>
        </div>
      )}
      <div class="television-words">
        <Passages />
        {rolls.length > 0 && (
          <ul class="stack tight">
            {rolls.map((roll) => (
              <WaitingRoll key={roll.id} roll={roll} tv />
            ))}
          </ul>
        )}
        {since.length > 0 && <Log entries={since} />}
      </div>
    </main>
  );
}

function Unstaged() {
  const exhibit = heldUp();
  const mapped = mapAvailable() && !exhibit;
  return (
    <main class={mapped ? "mapped" : undefined}>
      {mapped && <TheMap />}
      {exhibit ? (
        <Exhibit key={exhibit.shown} exhibit={exhibit} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section class="panel stack panel-stage" aria-label="Table" tabIndex={0}>
          {storyRunning() ? <StoryScreen tv /> : <CastPanel tv />}
        </section>
      )}
      <Log entries={visibleEntries.value} />
    </main>
  );
}

/** What the whole room may know, large, with nothing to operate. */
export function Television() {
  useEffect(() => {
    // Missing on a plain-http address, and refused on a low battery: the screen may then sleep.
    navigator.wakeLock?.request().catch(() => {});
  }, [online.value]);
  return (
    <div class="table television">
      <header>
        <div class="masthead row">
          <h1>{view.value.table.name}</h1>
          <span class="hazard" />
          <SoundSwitch />
        </div>
        <Offline />
        <Clocks tv />
      </header>
      <Previously tv />
      {onStage() ? <Staged /> : <Unstaged />}
    </div>
  );
}
