import { computed, effect, signal } from "@preact/signals";
import { api, card, isSpaceMan, type MapView, online, type TokenView, view } from "../api";
import { storedDraft } from "../ui";

export const maps = computed(() => view.value.maps);
export const turn = computed(() => view.value.situation?.turn);

export const chosenMap = signal("");
/** The seat through whose eyes the Space Man is looking, if any. */
export const seeAs = signal("");
const borrowed = signal<MapView[]>([]);

export const tokenOn = (map: MapView | undefined, who: string | null | undefined) =>
  map?.tokens.find((token) => token.who === who);

/** The map as this seat knows it. Until one is chosen, it is wherever the action is. */
export const ownMap = computed(
  () =>
    maps.value.find(({ id }) => id === chosenMap.value) ??
    maps.value.find((map) => tokenOn(map, turn.value)) ??
    maps.value.toSorted((a, b) => a.tokens.length - b.tokens.length).at(-1),
);
export const mapId = computed(() => ownMap.value?.id ?? "");
/** The map that is drawn. */
export const shownMap = computed(() =>
  seeAs.value ? borrowed.value.find(({ id }) => id === mapId.value) : ownMap.value,
);

export const weaponName = (id: string) =>
  view.value.dropped.find((item) => item.id === id)?.weapon.name ?? "";

export const controls = (who: string) => isSpaceMan.value || !!card(who)?.mine;

/** Someone on their feet comes before someone who is down, and the dead come last. */
function fittest(tokens: TokenView[]): TokenView | undefined {
  const first = (...states: unknown[]) => tokens.find(({ who }) => states.includes(card(who)?.state));
  return first("ok", "waking") ?? first("dying", "knocked_out") ?? tokens[0];
}

export const pickedToken = signal("");
/** The token that a tap on the ground would move. */
export const mover = computed(() => {
  const own = shownMap.value?.tokens.filter(({ who }) => controls(who)) ?? [];
  return (
    own.find(({ who }) => who === pickedToken.value) ??
    own.find(({ who }) => who === turn.value) ??
    (isSpaceMan.value ? undefined : fittest(own))
  );
});

/** For a query about the map that is drawn: the seat that it is drawn for, unless that is this one. */
export const viewer = () => ({ seat: seeAs.value || undefined });

effect(() => {
  if (!seeAs.value || !view.value || !online.value) return;
  const asking = new AbortController();
  api("GET ~/maps", { query: viewer(), signal: asking.signal }).then(
    (answer) => (borrowed.value = answer),
    () => {
      if (!asking.signal.aborted) seeAs.value = "";
    },
  );
  return () => asking.abort();
});

/** The Space Man's unfinished work on a map. */
export const sketchOn = <T>(map: string) => storedDraft<T>(`sketch:${map}`);

// After a reload, the map with unfinished work on it comes to the front.
chosenMap.value = maps.peek().find(({ id }) => sketchOn(id).peek())?.id ?? "";

// A map that the Space Man has just made comes to the front.
let before = maps.peek();
maps.subscribe((now) => {
  const added = now.find(({ id }) => !before.some((map) => map.id === id));
  before = now;
  if (!added || !isSpaceMan.value) return;
  chosenMap.value = added.id;
  seeAs.value = "";
});
