import { useState } from "preact/hooks";
import { type Card, cast } from "../api";
import { Face, shortName } from "../table/Face";
import { Button } from "../ui";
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
export function GiveCue(props: { name: string; given: boolean; give: (to?: string) => Promise<boolean> }) {
  const { name, given } = props;
  const [choosing, setChoosing] = useState(false);
  const give = async (to?: Card) => {
    if (await props.give(to?.id)) setChoosing(false);
  };
  const verb = given ? "Given" : "Give";
  return (
    <span class="row wrap tight">
      <Button
        kind={given ? "quiet" : undefined}
        icon={given ? "check" : undefined}
        title={given ? "Do it again" : undefined}
        aria-label={`${verb} ${name}`}
        aria-expanded={choosing}
        onClick={() => setChoosing(!choosing)}
      >
        {verb}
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
