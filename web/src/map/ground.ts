import { computed, effect, signal } from "@preact/signals";
import type { WallView } from "../api";
import { api, type GroundPatch, online } from "../api";
import { mapId, seeAs, shownMap, viewer } from "./current";
import { nearest, type Point } from "./geometry";

const RETRY_MS = 2000;
const MOST_NAMED = 40;

/** What has been fetched belongs to one map and one pair of eyes. */
export const source = computed(() => shownMap.value && `${mapId.value} ${seeAs.value}`);
const versions = computed(() => JSON.stringify(shownMap.value?.ground ?? {}));
const fetched = signal<{ from?: string; patches: Record<string, GroundPatch> }>({ patches: {} });
const attempts = signal(0);

const held = computed(() => (fetched.value.from === source.value ? fetched.value.patches : {}));

export type Door = WallView & { id: string };
const isDoor = (wall: WallView): wall is Door => wall.kind === "door" || wall.kind === "airlock";

/** The floor and walls that this seat knows, gathered from their patches. */
export const ground = computed(() => {
  const listed = JSON.parse(versions.value);
  const patches = Object.entries(held.value).flatMap(([name, patch]) => (name in listed ? patch : []));
  const walls = patches.flatMap((patch) => patch.walls);
  const doors = walls.filter(isDoor);
  return {
    patches,
    walls,
    doors: [...new Map(doors.map((door) => [door.id, door])).values()],
    explored: patches.flatMap((patch) => patch.explored),
    floor: patches.flatMap((patch) => patch.floor),
    labels: patches.flatMap((patch) => patch.labels),
    terrain: patches.flatMap((patch) => patch.terrain),
  };
});

/** Where a point is, in words. */
export function whereabouts(at: Point): string {
  const room = nearest(ground.value.labels, (label) => label.at, at, 8);
  return `${at[0].toFixed(1)} across, ${at[1].toFixed(1)} down${room ? `, near ${room.name}` : ""}`;
}

effect(() => {
  const from = source.value;
  const wanted = Object.entries(JSON.parse(versions.value));
  attempts.value;
  if (!from || !online.value) return;
  const known = held.peek();
  const stale = wanted.flatMap(([name, version]) => (known[name]?.version === version ? [] : [name]));
  if (!stale.length) return;
  const asking = new AbortController();
  const query = { ...viewer(), patch: stale.length > MOST_NAMED ? [] : stale };
  api("GET ~/maps/{map}/ground", { path: { map: mapId.value }, query, signal: asking.signal }).then(
    (patches) => (fetched.value = { from, patches: { ...known, ...patches } }),
    () => asking.signal.aborted || setTimeout(() => attempts.value++, RETRY_MS),
  );
  return () => asking.abort();
});
