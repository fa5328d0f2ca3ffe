import { type Card, view } from "../api";
import { Health, Portrait } from "../ui";

const MOODS = { ok: "ok", waking: "ok", dying: "down", knocked_out: "down", dead: "dead" } as const;

/** A card's portrait, with its eyes shut or crossed as its state demands. */
export function Face({ card, size }: { card: Card; size?: string }) {
  return (
    <Portrait
      seed={card.portrait}
      face={card.face}
      picture={card.picture}
      side={card.side}
      name={card.name}
      baddie={card.kind === "baddie"}
      mood={MOODS[card.state]}
      size={size}
    />
  );
}

/** What someone is called where a whole name has no room. */
export const shortName = ({ id, name }: Card) => view.value.short_names[id] ?? name;

/** A short name that may be cut shorter still, but keeps the letter or number that tells clones apart. */
export function ShortName({ card }: { card: Card }) {
  const [stem, tag] = shortName(card).split(/(?= \S{1,3}$)/);
  return (
    <span class="short-name" title={card.name}>
      <span>{stem}</span>
      {tag}
    </span>
  );
}

/** A card's Health, where this seat may know it. */
export function CardHealth({ card: { numbers } }: { card: Card }) {
  return (
    numbers && (
      <Health health={numbers.health} max={numbers.sheet.attributes.skin} wounds={numbers.wounds_at} />
    )
  );
}
