import { useEffect } from "preact/hooks";
import { isSpaceMan, send, view } from "../api";
import { announce, Button, RuleLink } from "../ui";
import { interruption } from "../ui/Sheet";

function waitingClaims() {
  if (!isSpaceMan.value) return [];
  return view.value.rolls.flatMap(({ id, title, throws }) =>
    throws.flatMap(({ who, name, claim }) => (claim ? { roll: id, title, who, name, claim } : [])),
  );
}

/** One at a time, the oldest first, so that it takes little room. */
function Question() {
  const [first, ...later] = waitingClaims();
  if (!first) return null;
  const { roll, title, who, name, claim } = first;
  const answer = (allowed: boolean) => () => send({ do: "allow", roll, who, allowed });
  return (
    <section key={roll + who} class="play-claim row tight" aria-label="Specialty claimed">
      <p class="grow">
        Does {name}'s <b class="toned amber">{claim}</b> count?{" "}
        <span class="play-detail">
          {title} <RuleLink rule="R2" /> {later.length > 0 && `${later.length} more to come`}
        </span>
      </p>
      <Button onClick={answer(false)}>No</Button>
      <Button kind="good" data-next onClick={answer(true)}>
        Yes
      </Button>
    </section>
  );
}

/** Asks the Space Man whether a Specialty counts, in the dock and in any sheet that hides the dock. */
export function SpecialtyClaims() {
  const [first] = waitingClaims();
  useEffect(() => {
    if (!first) return;
    announce(`${first.name} claims a Specialty: ${first.claim}.`);
    interruption.value = <Question />;
    return () => {
      interruption.value = null;
    };
  }, [first?.roll, first?.who]);
  return <Question />;
}
