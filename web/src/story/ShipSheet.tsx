import { type Mark, me } from "../api";
import { Badge, Button, openSheet, Sheet } from "../ui";
import { Goals } from "./Briefing";
import { deckHere, pickStory, story } from "./current";
import { DeckPlan, peopleIn, TONES } from "./DeckPlan";
import { MeterReading } from "./MeterReading";

export const badges = (marks: Mark[] = []) =>
  marks.map(({ text, tone }) => (
    <Badge key={text} tone={TONES[tone]}>
      {text}
    </Badge>
  ));

export function Journal() {
  return (
    <>
      {" "}
      {story().journal.map(({ when, text }, index) => (
        <p key={index}>
          <span class="mono">{when}</span> {text}
        </p>
      ))}
    </>
  );
}

function Ship({ close }: { close: () => void }) {
  const { billing, decks, whereabouts, meters, items, journal, ending } = story();
  const { here, marks } = whereabouts;
  const notable = decks
    .flatMap(({ rooms }) => rooms)
    .filter(({ id }) => id === here || marks[id] || peopleIn(id).length);
  const nearestFirst = [...decks].sort((a, b) => +(b === deckHere()) - +(a === deckHere()));
  const abandon = () => {
    close();
    pickStory(true);
  };
  return (
    <Sheet title={billing.ship} onClose={close}>
      {nearestFirst.map((deck) => (
        <figure key={deck.name} class="screen story-plan">
          {decks.length > 1 && <figcaption class="tape">{deck.name}</figcaption>}
          <DeckPlan deck={deck} />
        </figure>
      ))}
      <Goals />
      {meters.map((meter) => (
        <p key={meter.id}>
          <MeterReading meter={meter} /> <span class="dim small">{meter.note}</span>
        </p>
      ))}
      {items.length > 0 && <h3 class="ruled">Carrying</h3>}
      {items.map(({ name, count, note }) => (
        <p key={name}>
          <b>
            {name} {count > 1 && `×${count}`}
          </b>{" "}
          <span class="dim small">{note}</span>
        </p>
      ))}
      <h3 class="ruled">Rooms</h3>
      {notable.map(({ id, name }) => (
        <p key={id} class="row wrap tight">
          <b>{name}:</b>
          {[...(id === here ? ["you"] : []), ...peopleIn(id).map((person) => person.name)].join(", ")}
          {badges(marks[id])}
        </p>
      ))}
      {journal.length > 0 && <h3 class="ruled">So far</h3>}
      <Journal />
      {me.value.owner && !ending && (
        <Button kind="quiet" icon="door" onClick={abandon}>
          Abandon this {billing.leg ? "voyage" : "story"}
        </Button>
      )}
    </Sheet>
  );
}

export const openShip = () => openSheet((close) => <Ship close={close} />);
