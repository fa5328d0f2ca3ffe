import { useEffect, useRef } from "preact/hooks";
import { type Card, card, isSpaceMan, type SituationView, send } from "../api";
import { Face } from "../table/Face";
import { Button, classes } from "../ui";
import "./order.css";

/** Short of room, the crew go by their first names and baddies lose their rank. A clone keeps its number. */
function ShortName({ card: { name, kind } }: { card: Card }) {
  const [stem = "", number] = name.split(/(?= \d+$)/);
  const [, before, word, after] = stem.match(kind === "crew" ? /^()(\S*)(.*)/s : /^(.*\s|)(.*)()/s) ?? [];
  return (
    <p>
      <span>
        <span class="spare">{before}</span>
        {word}
        <span class="spare">{after}</span>
      </span>
      {number}
    </p>
  );
}

export function Order({ situation: { round, order, turn, stalled } }: { situation: SituationView }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const holder = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (holder) list.current?.scrollTo({ left: holder.offsetLeft - holder.offsetWidth * 1.5 });
  }, [turn]);
  return (
    <section class="play-order" aria-label="Dramatic Situation">
      <div class="row">
        <h2>Round {round}</h2>
        <span class="hazard grow" />
        {isSpaceMan.value && (
          <Button kind="quiet" onClick={() => send({ do: "end" })}>
            End the situation
          </Button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ol class="row tight play-scroll" aria-label="Order" tabIndex={0} ref={list}>
        {order
          .flatMap((id) => card(id) ?? [])
          .map((one) => (
            <li
              key={one.id}
              class={classes(one.kind, one.state !== "ok" && "out")}
              aria-current={one.id === turn || undefined}
            >
              <Face card={one} size="var(--face-size)" />
              <ShortName card={one} />
            </li>
          ))}
      </ol>
      {stalled && (
        <p class="notice">Nobody can act. The Space Man may let a round pass, or end the situation.</p>
      )}
    </section>
  );
}
