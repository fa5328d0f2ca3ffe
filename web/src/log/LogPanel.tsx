import { useRef, useState } from "preact/hooks";
import { before, loadOlder, visibleEntries } from "../api/store";
import { Button, lazy } from "../ui";
import { Chat } from "./Chat";
import { Entries } from "./Entries";

export { unread } from "./unread";

const LogSearch = lazy(async () => (await import("./LogSearch")).LogSearch);

export function LogPanel() {
  const scroller = useRef<HTMLElement>(null);
  const opener = useRef<HTMLDivElement>(null);
  const [searching, setSearching] = useState(false);
  const stopSearching = () => {
    setSearching(false);
    requestAnimationFrame(() => opener.current?.querySelector("button")?.focus());
  };
  const showLatest = () => {
    setSearching(false);
    scroller.current?.scrollTo(0, 0);
  };
  return (
    <>
      {/* Drawn last, but reached by the keyboard before the log's many links. */}
      <Chat onSaid={showLatest} />
      {searching && <LogSearch close={stopSearching} />}
      <div class="log-finder" hidden={searching} ref={opener}>
        <Button kind="quiet" icon="search" onClick={() => setSearching(true)}>
          Search the log
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="log screen" aria-label="Log" tabIndex={0} hidden={searching} ref={scroller}>
        <div>
          {before.value ? (
            <Button kind="quiet" icon="up" onClick={loadOlder}>
              Earlier entries
            </Button>
          ) : (
            <p class="pen entry">Ship's log. Keep it clean, the insurers read this.</p>
          )}
          <Entries entries={visibleEntries.value} />
        </div>
      </section>
    </>
  );
}
