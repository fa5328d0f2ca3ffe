import type { Card } from "../api";
import { Health, Portrait } from "../ui";

const MOODS = { ok: "ok", waking: "ok", dying: "down", knocked_out: "down", dead: "dead" } as const;

/** A card's portrait, with its eyes shut or crossed as its state demands. */
export function Face({ card, size }: { card: Card; size?: string }) {
  return (
    <Portrait
      seed={card.portrait}
      name={card.name}
      baddie={card.kind === "baddie"}
      mood={MOODS[card.state]}
      size={size}
    />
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
