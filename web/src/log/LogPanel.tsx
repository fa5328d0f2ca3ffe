import { useRef } from "preact/hooks";
import { before, loadOlder, visibleEntries } from "../api/store";
import { Button } from "../ui";
import { Chat } from "./Chat";
import { Entry } from "./Entry";

export { unread } from "./unread";

export function LogPanel() {
  const scroller = useRef<HTMLElement>(null);
  return (
    <>
      {/* Drawn last, but reached by the keyboard before the log's many links. */}
      <Chat onSaid={() => scroller.current?.scrollTo(0, 0)} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="log screen" aria-label="Log" tabIndex={0} ref={scroller}>
        <div>
          {before.value ? (
            <Button kind="quiet" icon="up" onClick={loadOlder}>
              Earlier entries
            </Button>
          ) : (
            <p class="pen entry">Ship's log. Keep it clean, the insurers read this.</p>
          )}
          {visibleEntries.value.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </div>
      </section>
    </>
  );
}
