import { useEffect, useRef } from "preact/hooks";
import { card, isSpaceMan, type SituationView, send } from "../api";
import { Face, ShortName } from "../table/Face";
import { Button, classes } from "../ui";
import "./order.css";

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
              class={classes(one.side, one.state !== "ok" && "out")}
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
