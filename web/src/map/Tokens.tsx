import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Card, card, cast, type MapView, type TokenView } from "../api";
import { SIDE_TONES } from "../people/sides";
import { Face, ShortName } from "../table/Face";
import { announce, classes, Icon } from "../ui";
import { keepInView } from "./camera";
import { mover, turn } from "./current";
import type { Point } from "./geometry";
import { whereabouts } from "./ground";
import { thinOutNames } from "./name-labels";
import { tapToken } from "./tools";
import { preview } from "./walk";

export const placed = ({ width, height }: MapView, [x, y]: Point) => ({
  left: `${(100 * x) / width}%`,
  top: `${(100 * y) / height}%`,
});

/** All that a token shows, in words. */
export function condition(one: Card, { seen, at }: TokenView): string {
  const health = one.numbers && `Health ${one.numbers.health}`;
  const facts = [one.side, health, one.id === turn.value && "has the turn", !seen && "unseen by the crew"];
  return [...facts, ...one.badges.map(({ text }) => text), whereabouts(at)].filter(Boolean).join(", ");
}

export function Tokens({ map, scale, shown }: { map: MapView; scale: number; shown: boolean }) {
  const before = useRef(map.tokens);
  useEffect(() => {
    const fresh = map.tokens.filter(({ who }) => !before.current.some((token) => token.who === who));
    if (fresh.length) announce(`Now on the map: ${fresh.map(({ who }) => card(who)?.name).join(", ")}.`);
    before.current = map.tokens;
  }, [map.tokens]);
  useLayoutEffect(() => thinOutNames(map, scale), [map, scale, shown, cast.value, turn.value]);
  return map.tokens.map((token) => {
    const { who, at, seen } = token;
    const one = card(who);
    if (!one) return null;
    const threatens = preview.value?.provokes?.includes(who);
    const { numbers } = one;
    const health = numbers ? Math.max(0, numbers.health) / numbers.sheet.attributes.skin : 1;
    return (
      <button
        key={who}
        type="button"
        class={classes(
          "map-token",
          SIDE_TONES[one.side],
          who === turn.value && "acting",
          who === mover.value?.who && "picked",
          !seen && "unseen",
          one.on_floor && "floored",
        )}
        style={placed(map, at)}
        data-who={who}
        aria-label={`${one.name}, ${condition(one, token)}`}
        onClick={() => tapToken(who)}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && keepInView(at)}
      >
        <Face card={one} size="100%" />
        {health < 1 && <span class="map-health" style={{ backgroundSize: `${100 * health}%` }} />}
        {(threatens || !seen) && <Icon name={threatens ? "blade" : "hidden"} />}
        <span class="map-name">
          <ShortName card={one} />
        </span>
      </button>
    );
  });
}
