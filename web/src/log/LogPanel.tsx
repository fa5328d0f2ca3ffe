import { useRef, useState } from "preact/hooks";
import { before, loadOlder, visibleEntries } from "../api/store";
import { storyRunning } from "../story/availability";
import { wide } from "../table/panels";
import { Button, Chip, classes, lazy } from "../ui";
import { Chat } from "./Chat";
import { Entries } from "./Entries";

export { unread } from "./unread";

const LogSearch = lazy(async () => (await import("./LogSearch")).LogSearch);

export function LogPanel() {
  const scroller = useRef<HTMLElement>(null);
  const opener = useRef<HTMLDivElement>(null);
  const [searching, setSearching] = useState(false);
  const [withStory, setWithStory] = useState(false);
  const besideStory = wide.value && storyRunning();
  const brief = besideStory && !withStory;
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
      <div class="log-finder row tight" hidden={searching} ref={opener}>
        <Button kind="quiet" icon="search" onClick={() => setSearching(true)}>
          Search the log
        </Button>
        {besideStory && (
          <Chip on={withStory} onClick={() => setWithStory(!withStory)}>
            Prose
          </Chip>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="log screen" aria-label="Log" tabIndex={0} hidden={searching} ref={scroller}>
        <div class={classes(brief && "log-brief")}>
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
