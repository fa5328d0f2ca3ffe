import { isSpaceMan, view } from "../api";
import { Button, classes } from "../ui";
import { ClockGauge } from "./ClockGauge";
import { titleOf, unreadHandouts } from "./handouts";
import { openClock, openNotes } from "./open";

/** The clocks that this seat may see, and any handout that it hasn't read. */
export function Clocks({ tv }: { tv?: boolean }) {
  const { clocks } = view.value;
  const handout = !tv && unreadHandouts().at(-1);
  if (!clocks.length && !handout) return null;
  return (
    <section class={classes("console-clocks row", tv && "tv")} aria-label="Clocks and handouts">
      {handout && (
        <Button kind="quiet" onClick={openNotes}>
          <span class="tape">Handout: {titleOf(handout)}</span>
        </Button>
      )}
      {clocks.map((clock) =>
        isSpaceMan.value ? (
          <Button key={clock.id} kind="quiet" title="Adjust this clock" onClick={() => openClock(clock)}>
            <ClockGauge clock={clock} />
          </Button>
        ) : (
          <ClockGauge key={clock.id} clock={clock} />
        ),
      )}
    </section>
  );
}
