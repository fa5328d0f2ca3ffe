import { useState } from "preact/hooks";
import { type Card, cast, send } from "../api";
import { Face, shortName } from "../table/Face";
import { Button, toast } from "../ui";
import { soMany } from "./carrying";
import "./ship.css";

/** A button for each of the living crew, with this seat's own first, and one that shows everybody else. */
export function Recipients({ except, give }: { except?: string; give: (to: Card) => unknown }) {
  const [everyone, setEveryone] = useState(false);
  const living = cast.value.filter(({ id, state }) => id !== except && state !== "dead");
  const crew = living.filter(({ side }) => side === "crew").toSorted((a, b) => +b.mine - +a.mine);
  const others = living.filter(({ side }) => side !== "crew");
  return (
    <>
      {[...crew, ...(everyone ? others : [])].map((one) => (
        <Button key={one.id} class="ship-recipient" aria-label={`To ${one.name}`} onClick={() => give(one)}>
          <Face card={one} size="1.7rem" />
          {shortName(one)}
        </Button>
      ))}
      {!everyone && others.length > 0 && (
        <Button kind="quiet" onClick={() => setEveryone(true)}>
          Someone else
        </Button>
      )}
    </>
  );
}

/** For a page's `Thing:` cue. */
export function GiveCue({ name, quantity }: { name: string; quantity: number }) {
  const [choosing, setChoosing] = useState(false);
  const give = async (to?: Card) => {
    if (!(await send({ do: "add_thing", name, quantity, to: to?.id }))) return;
    setChoosing(false);
    toast(`${soMany(name, quantity)}: ${to ? `with ${to.name}` : "in the hold"}.`);
  };
  return (
    <span class="row wrap tight">
      <Button aria-label={`Give ${name}`} aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
        Give
      </Button>
      {choosing && (
        <>
          <Button icon="crate" onClick={() => give()}>
            To the hold
          </Button>
          <Recipients give={give} />
        </>
      )}
    </span>
  );
}
