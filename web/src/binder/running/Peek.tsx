import { useLayoutEffect, useRef } from "preact/hooks";
import { EncounterCue, PersonCue } from "../../people/lazy";
import { useRoster } from "../../people/roster";
import { SpeakAs } from "../../stage/open";
import { Button } from "../../ui";
import { peeked } from "../following";

function Person({ id }: { id: string }) {
  const person = useRoster()?.people.find((each) => each.id === id);
  if (!person) return null;
  return (
    <>
      <PersonCue id={id} />
      <div class="row wrap tight">
        <SpeakAs person={id} name={person.name} />
      </div>
    </>
  );
}

/** A linked person or encounter, beneath the page so that he keeps his place in it. */
export function Peek({ kind, id }: { kind: "person" | "encounter"; id: string }) {
  const card = useRef<HTMLElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => card.current?.focus(), []);
  const close = () => {
    peeked.value = null;
    opener.current?.focus({ preventScroll: true });
  };
  return (
    <section
      ref={card}
      class="binder-peek row"
      aria-label={`About this ${kind}`}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div class="grow stack tight">{kind === "person" ? <Person id={id} /> : <EncounterCue id={id} />}</div>
      <Button kind="quiet" icon="close" label="Close" onClick={close} />
    </section>
  );
}
