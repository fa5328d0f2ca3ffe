import { useLayoutEffect, useRef } from "preact/hooks";
import { card, type Line } from "../api";
import { Entry } from "../log/Entry";
import { Button, classes, LEVEL_NAMES } from "../ui";
import { shortName } from "./Face";
import { latest } from "./latest";
import "./latest.css";

const MARGIN_PX = 7;

function Others({ lines }: { lines: Line[] }) {
  return (
    <ul class="row wrap latest-others small" aria-label="The others">
      {lines.map(({ who, roll }) => {
        const one = card(who);
        return (
          one &&
          roll && (
            <li key={who}>
              {shortName(one)}: <b class={classes("toned", roll.level)}>{LEVEL_NAMES[roll.level]}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** On a phone, the last result stays above the dock, so that nobody has to go to the log for it. */
export function LatestResult() {
  const { entry, others = [] } = latest.value ?? {};
  const box = useRef<HTMLElement>(null);
  // Where it doesn't all fit, the outcome and its ideas matter most. The box shrinks when a turn comes.
  useLayoutEffect(() => {
    const shown = box.current;
    if (!shown) return;
    const resizing = new ResizeObserver(() => {
      const outcome =
        [...shown.querySelectorAll(".line, .prompts-idea")].at(-1)?.getBoundingClientRect().bottom ?? 0;
      shown.scrollBy(0, outcome + MARGIN_PX - shown.getBoundingClientRect().bottom);
    });
    resizing.observe(shown);
    return () => resizing.disconnect();
  }, [entry]);
  if (!entry) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="latest screen row" aria-label="Latest" tabIndex={0} ref={box}>
      <div class="grow">
        <Entry key={entry.id} entry={entry} />
        {others.length > 0 && <Others lines={others} />}
      </div>
      <Button kind="quiet" icon="close" label="Dismiss" onClick={() => (latest.value = null)} />
    </section>
  );
}
