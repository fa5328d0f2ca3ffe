import { useEffect } from "preact/hooks";
import { online, view } from "../api";
import { visibleEntries } from "../api/store";
import { Clocks } from "../console/Clocks";
import { Entry } from "../log/Entry";
import { mapAvailable } from "../map/availability";
import { CastPanel } from "../play/CastPanel";
import { storyRunning } from "../story/availability";
import { Offline, SoundSwitch } from "./Header";
import { MapPanel, StoryScreen } from "./lazy-panels";
import "./television.css";

const ENTRIES_THAT_FIT = 20;

/** What the whole room may know, large, with nothing to operate. */
export function Television() {
  useEffect(() => {
    // Missing on a plain-http address, and refused on a low battery: the screen may then sleep.
    navigator.wakeLock?.request().catch(() => {});
  }, [online.value]);
  const mapped = mapAvailable();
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
      <main class={mapped ? "mapped" : undefined}>
        {mapped && (
          <section class="panel stack panel-map" aria-label="Map">
            <MapPanel tv />
          </section>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section class="panel stack panel-stage" aria-label="Table" tabIndex={0}>
          {storyRunning() ? <StoryScreen tv /> : <CastPanel tv />}
        </section>
        <section class="log screen" aria-label="Log">
          <div>
            {visibleEntries.value.slice(-ENTRIES_THAT_FIT).map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </div>
        </section>
      </main>
    </div>
  );
}
