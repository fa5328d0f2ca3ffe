import { type Card, type Deck, isWatcher } from "../api";
import { CardHealth, Face, shortName } from "../table/Face";
import { Biscuits, Button, classes, spaced } from "../ui";
import { crew, roomName, story, timed } from "./current";
import { DeckPlan } from "./DeckPlan";
import { Bar, MeterReading } from "./MeterReading";
import { openShip } from "./ShipSheet";
import "./status-bar.css";

export const SHORT_OF_TIME = 0.25;

/** Those not among `here`, if it is given, are dimmed. */
export function CrewStrip({ here }: { here?: string[] }) {
  const isAway = ({ id, state }: Card) => here && state === "ok" && !here.includes(id);
  return (
    <ul class="story-crew" aria-label="The crew">
      {crew().map((card) => (
        <li key={card.id} class={isAway(card) ? "away" : undefined}>
          <Face card={card} size="1.9em" />
          <span class="grow">
            <span class="row tight">
              <span class="story-name">{shortName(card)}</span>
              {!!card.numbers?.biscuits && <Biscuits count={card.numbers.biscuits} />}
            </span>
            {isAway(card) ? (
              <i>elsewhere</i>
            ) : card.state === "ok" ? (
              <CardHealth card={card} />
            ) : (
              <b>{spaced(card.state)}</b>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Always in sight: the clock, where the crew are, the meters, and how the crew are bearing up. */
export function StatusBar({ deck }: { deck?: Deck }) {
  const { clock, meters, whereabouts } = story();
  const share = clock.left / clock.size;
  return (
    <div class="story-instruments">
      <div class="row">
        <p class={classes("story-clock grow", share > SHORT_OF_TIME ? "amber" : "red")}>
          <span class="label">{clock.name}</span>{" "}
          <span class="row spread">
            <span class="readout">{timed(clock.left)}</span> <span>{roomName(whereabouts.here)}</span>
          </span>
          <Bar share={share} />
        </p>
        {deck && !isWatcher.value && (
          <Button kind="quiet" class="story-thumbnail" onClick={openShip}>
            <DeckPlan deck={deck} thumbnail />
          </Button>
        )}
      </div>
      <p class="story-meters">
        {meters.map((meter) => (
          <MeterReading key={meter.id} meter={meter} />
        ))}
      </p>
      <CrewStrip />
    </div>
  );
}
