import { useRef } from "preact/hooks";
import { type Card, cast, isSpaceMan, send, view, zoneName } from "../api";
import { openCharacter } from "../crew/open";
import { CastList } from "../play/CastCard";
import { places } from "../play/CastPanel";
import { shortName } from "../table/Face";
import { Button } from "../ui";
import { Passages } from "./Passages";
import { Company, isCrew, NOWHERE, Scenery } from "./Scenery";
import { chooseVoice, SpeakingBar } from "./Speaking";

function TakeBack() {
  const { stage } = view.value;
  return (
    <div class="row tight stage-controls">
      {stage?.follows && (
        <Button icon="back" title={`Back to “${stage.follows}”`} onClick={() => send({ do: "unstage" })}>
          Take back
        </Button>
      )}
      <Button icon="close" label="Clear the stage" onClick={() => send({ do: "unstage", clear: true })} />
    </div>
  );
}

/** A player has the crew, their own first. The Space Man has everyone, to call rolls for. */
function cardsInReach(): Card[] {
  const rank = (one: Card) => (isSpaceMan.value ? isCrew(one) : one.mine);
  const cards = cast.value.filter((one) => isSpaceMan.value || isCrew(one) || one.mine);
  return [...cards.filter(rank), ...cards.filter((one) => !rank(one))];
}

/** Who is in which zone, and what lies on the floor, for which the row of cards has no room. */
function Whereabouts() {
  const named = view.value.zones.some(Boolean);
  const lines = places().flatMap(({ zone, cards, lying }) => [
    ...(named && cards.length ? [`${zoneName(zone)}: ${cards.map(shortName).join(", ")}.`] : []),
    ...(lying.length ? [`Lying ${named ? `in ${zoneName(zone)}` : "here"}: ${lying.join(", ")}.`] : []),
  ]);
  return lines.length > 0 && <p class="dim small stage-whereabouts">{lines.join(" ")}</p>;
}

/** The stage on a phone or a laptop. */
export function Stage() {
  const { stage } = view.value;
  const box = useRef<HTMLDivElement>(null);
  const speakAs = (card: Card) => {
    chooseVoice(card);
    box.current?.querySelector<HTMLElement>(".stage-line input")?.focus();
  };
  return (
    <div class="stage" ref={box}>
      <Scenery stage={stage ?? NOWHERE}>{isSpaceMan.value && <TakeBack />}</Scenery>
      <Company onPick={isSpaceMan.value ? speakAs : ({ id }) => openCharacter(id)} />
      <Passages />
      {isSpaceMan.value && <SpeakingBar />}
      <div class="play-stage play-calm">
        <CastList class="stage-cards" cards={cardsInReach()} />
        <Whereabouts />
      </div>
    </div>
  );
}
