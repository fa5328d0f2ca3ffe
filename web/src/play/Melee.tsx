import type { Card } from "../api";
import { withTheCrew } from "../people/sides";
import { Icon } from "../ui";
import { CastList } from "./CastCard";

type Sides = [Card[], Card[]];

/** Each knot of people who are linked in melee, with opponents facing each other and the crew on the left. */
export function meleesAmong(cards: Card[]): Sides[] {
  const placed = new Set<Card>();
  return cards.flatMap((start) => {
    const sides = new Map([[start, withTheCrew(start) ? 0 : 1]]);
    if (placed.has(start)) return [];
    // A Map's loop also visits what is added on the way.
    for (const [one, side] of sides) {
      placed.add(one);
      for (const other of cards)
        if (one.melee.includes(other.id) && !sides.has(other)) sides.set(other, 1 - side);
    }
    const on = (side: number) => cards.filter((one) => sides.get(one) === side);
    return sides.size > 1 ? [[on(0), on(1)] as Sides] : [];
  });
}

export function Melee({ sides, tv }: { sides: Sides; tv?: boolean }) {
  // The cards of a side share its height equally, so a card's middle follows from its place.
  const ends = new Map(
    sides.flatMap((cards, side) =>
      cards.map(({ id }, place) => [id, `${side * 2} ${(place + 0.5) / cards.length}`]),
    ),
  );
  const links = sides
    .flat()
    .flatMap(({ id, melee }) =>
      melee
        .filter((other) => id < other && ends.has(other))
        .map((other) => `M${ends.get(id)}Q1 .5 ${ends.get(other)}`),
    );
  return (
    <div class="play-melee">
      <CastList class="play-side" cards={sides[0]} tv={tv} />
      <div class="play-links" title="In melee">
        <svg viewBox="0 0 2 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={links.join("")} />
        </svg>
        <Icon name="blade" />
      </div>
      <CastList class="play-side" cards={sides[1]} tv={tv} />
    </div>
  );
}
