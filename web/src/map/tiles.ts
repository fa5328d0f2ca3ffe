import { signal } from "@preact/signals";
import type { Routes } from "../api";
import { apiResponse, type MapView, type PictureView } from "../api";
import type { Pen } from "./canvas";
import { viewer } from "./current";
import { type Box, clamp, overlap } from "./geometry";
import { ground, source } from "./ground";

type TilePath = Routes["GET ~/maps/{map}/tiles/{level}/{column}/{row}"]["path"];

const SPARE_TILES = 40;

/** The most lately drawn come last. `stamp` says how much was explored when one was asked for. */
const tiles = new Map<string, { stamp?: string; image?: ImageBitmap }>();
const arrivals = signal(0);
let announcing = 0;

source.subscribe(() => tiles.clear());

/** What there is of a tile so far. An old one is shown until its successor arrives. */
function tileAt(place: string, stamp: string, path: TilePath): ImageBitmap | undefined {
  const tile = tiles.get(place) ?? {};
  tiles.delete(place);
  tiles.set(place, tile);
  if (tile.stamp === stamp) return tile.image;
  tile.stamp = stamp;
  apiResponse("GET ~/maps/{map}/tiles/{level}/{column}/{row}", { path, query: viewer() })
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

/** The tiles of one level that lie within a box, and have known ground beneath them. */
function* tilesWithin(map: MapView, box: Box, level: number) {
  const { width, height, tile } = map.picture as PictureView;
  const [across, down] = [(map.width / width) * 2 ** level, (map.height / height) * 2 ** level];
  const [wide, tall] = [tile * across, tile * down];
  for (let row = Math.floor(box[1] / tall); row * tall < box[3] - 1e-6; row++) {
    for (let column = Math.floor(box[0] / wide); column * wide < box[2] - 1e-6; column++) {
      const [left, top] = [column * wide, row * tall];
      const beneath = ground.value.patches.filter(({ bounds }) =>
        overlap(bounds, [left, top, left + wide, top + tall]),
      );
      const stamp = map.sight ? beneath.map(({ version }) => version).join() : "whole";
      const path = { map: map.id, level, column, row };
      if (beneath.length) yield { place: `${level}/${column}/${row}`, path, stamp, left, top, across, down };
    }
  }
}

/** Draws the picture at `detail` pixels to a metre, over coarser tiles wherever it has yet to arrive. */
export function paintPicture(pen: Pen, map: MapView, box: Box, detail: number): void {
  const { width, levels } = map.picture as PictureView;
  const finest = clamp(Math.round(Math.log2(width / map.width / detail)), 0, levels - 1);
  const hair = 1 / detail; // tiles overlap by a pixel, or their joints would show
  const layers = [];
  arrivals.value;
  for (let level = finest; level < levels; level++) {
    const worthAsking = level === finest || level === levels - 1;
    const layer = [...tilesWithin(map, box, level)].map((tile) => ({
      ...tile,
      image: worthAsking ? tileAt(tile.place, tile.stamp, tile.path) : tiles.get(tile.place)?.image,
    }));
    layers.unshift(layer);
    if (layer.every(({ image }) => image)) break;
  }
  const drawn = layers.flat();
  for (const { image, left, top, across, down } of drawn) {
    if (image) pen.drawImage(image, left, top, image.width * across + hair, image.height * down + hair);
  }
  for (const place of [...tiles.keys()].slice(0, -drawn.length - SPARE_TILES)) tiles.delete(place);
}
