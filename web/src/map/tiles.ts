import { signal } from "@preact/signals";
import { apiResponse, type MapView, type PictureView } from "../api";
import { type Box, clamp, overlap } from "./geometry";
import { ground, source } from "./ground";
import { mapRoute } from "./shown";

const KEPT_TILES = 100;

/** The most lately drawn come last. `stamp` says how much was explored when one was asked for. */
const tiles = new Map<string, { stamp?: string; image?: ImageBitmap }>();
const arrivals = signal(0);
let announcing = 0;

source.subscribe(() => tiles.clear());

/** What there is of a tile so far. An old one is shown until its successor arrives. */
function tileAt(place: string, stamp: string): ImageBitmap | undefined {
  const tile = tiles.get(place) ?? {};
  tiles.delete(place);
  tiles.set(place, tile);
  if (tiles.size > KEPT_TILES) tiles.delete(tiles.keys().next().value as string);
  if (tile.stamp === stamp) return tile.image;
  tile.stamp = stamp;
  apiResponse(mapRoute(`tiles/${place}`))
    .then(async (reply) => {
      const image = reply.status === 204 ? undefined : await createImageBitmap(await reply.blob());
      if (tile.stamp !== stamp) return;
      tile.image = image;
      cancelAnimationFrame(announcing);
      announcing = requestAnimationFrame(() => arrivals.value++);
    })
    .catch(() => {
      tile.stamp = undefined; // so that the next painting asks again
    });
  return tile.image;
}

/** Draws the picture within a box at the detail that shows, over its smallest version. */
export function paintPicture(pen: CanvasRenderingContext2D, map: MapView, box: Box, detail: number): void {
  const { width, height, tile, levels } = map.picture as PictureView;
  const [across, down] = [map.width / width, map.height / height];
  const finest = clamp(Math.round(-Math.log2(across * detail)), 0, levels - 1);
  const hair = 1 / pen.getTransform().a; // tiles overlap by a pixel, or their joints would show
  arrivals.value;
  const layers = [...new Set([levels - 1, finest])].map((level) => {
    const [wide, tall] = [(tile << level) * across, (tile << level) * down];
    const found = [];
    for (let row = Math.floor(box[1] / tall); row * tall < box[3] - 1e-6; row++) {
      for (let column = Math.floor(box[0] / wide); column * wide < box[2] - 1e-6; column++) {
        const [left, top] = [column * wide, row * tall];
        const beneath = ground.value.patches.filter(({ bounds }) =>
          overlap(bounds, [left, top, left + wide, top + tall]),
        );
        const stamp = map.sight ? beneath.map(({ version }) => version).join() : "whole";
        if (beneath.length)
          found.push({ image: tileAt(`${level}/${column}/${row}`, stamp), left, top, level });
      }
    }
    return found;
  });
  const complete = layers.at(-1)?.every(({ image }) => image);
  for (const { image, left, top, level } of layers.slice(complete ? -1 : 0).flat()) {
    if (image)
      pen.drawImage(
        image,
        left,
        top,
        (image.width << level) * across + hair,
        (image.height << level) * down + hair,
      );
  }
}
