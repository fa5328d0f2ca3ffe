import { keyring } from "../../api/keyring";
import { finds } from "../../story/keepsake/found";
import { Button, Icon } from "../../ui";
import { veterans } from "./veterans";
import "./launch.css";

/** The seats that this browser holds on voyages under way, the last played first and one for each table. */
export function voyagesUnderWay() {
  const held = Object.entries(keyring.value).flatMap(([slot, { table, seen }]) =>
    seen?.voyage ? [{ slot, table, ship: seen.table, ...seen.voyage }] : [],
  );
  held.sort((a, b) => b.played - a.played);
  return held.filter((each) => each === held.find(({ table }) => table === each.table));
}

/** A newcomer is better off with one story first. */
export const readyForAVoyage = () =>
  finds.value.length + veterans.value.length + voyagesUnderWay().length > 0;

export function CarryOn({ voyage }: { voyage: ReturnType<typeof voyagesUnderWay>[number] }) {
  return (
    <a class="button primary big voyage-carry-on" href={`#/table/${voyage.slot}`}>
      <span class="grow">
        Carry on the voyage{" "}
        <span class="small">
          {voyage.ship}, episode {voyage.episode}
        </span>
      </span>
      <Icon name="next" />
    </a>
  );
}

/** In the lobby. */
export function VoyagesUnderWay() {
  const [latest, ...others] = voyagesUnderWay();
  if (!latest) return null;
  return (
    <section class="plate lit stack">
      <h2 class="tape">Your ship is waiting</h2>
      <CarryOn voyage={latest} />
      {others.map(({ slot, ship, episode }) => (
        <a key={slot} class="button berth" href={`#/table/${slot}`}>
          {ship}, episode {episode}
          <Icon name="next" />
        </a>
      ))}
    </section>
  );
}

interface OfferProps {
  /** It is the obvious next step. */
  leads: boolean;
  /** This page's table, whose own voyage is not offered. */
  here?: string;
  onBegin: () => void;
}

/** On the shelf of stories. */
export function VoyageOffer({ leads, here, onBegin }: OfferProps) {
  const waiting = leads && voyagesUnderWay().find(({ table }) => table !== here);
  return (
    <section class={`voyage-offer plate stack ${leads ? "lit" : ""}`} aria-label="The voyage">
      <h3>The voyage</h3>
      <p>One ship, one crew, and a past that catches up. A whole season, twenty minutes at a time.</p>
      {waiting && <CarryOn voyage={waiting} />}
      <Button kind={leads && !waiting ? "primary" : undefined} icon="ship" onClick={onBegin}>
        {waiting ? "Begin another voyage" : "Begin a voyage"}
      </Button>
    </section>
  );
}
