import type { MapView } from "../api";
import { type Box, overlap, type Point } from "./geometry";

/** Where a token or a weapon will come to rest, as it may still be sliding there. */
function boxOf(thing: HTMLElement, [width, height]: Point): Box {
  const x = (Number.parseFloat(thing.style.left) / 100) * width;
  const y = (Number.parseFloat(thing.style.top) / 100) * height;
  const half = thing.offsetWidth / 2;
  return [x - half, y - half, x + half, y + half];
}

/** Hides each name that would lie on a token, a weapon or another name. Whoever has the turn comes first. */
export function thinOutNames(map: MapView, scale: number): void {
  const things = ["button.map-token.acting", "button.map-token:not(.acting)", ".map-weapon"].flatMap(
    (kind) => [...document.querySelectorAll<HTMLElement>(kind)],
  );
  const named = things.map((thing) => {
    const name = thing.querySelector(".map-name") as HTMLElement;
    const box = boxOf(thing, [map.width * scale, map.height * scale]);
    const [left, top] = [(box[0] + box[2] - name.offsetWidth) / 2, box[1] + thing.clientTop + name.offsetTop];
    return { name, box, wanted: [left, top, left + name.offsetWidth, top + name.offsetHeight] as Box };
  });
  const taken = named.map(({ box }) => box);
  for (const { name, box, wanted } of named) {
    const free = !taken.some((other) => other !== box && overlap(other, wanted));
    name.classList.toggle("crowded-out", !free);
    if (free) taken.push(wanted);
  }
}
