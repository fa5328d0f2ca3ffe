import { batch, computed, effect, signal } from "@preact/signals";
import { isSpaceMan, type PinView, send } from "../api";
import { openPage } from "../binder/open";
import { openCharacter } from "../crew/open";
import { turnOf } from "../play/offers";
import { announce, confirm, toastError } from "../ui";
import { camera } from "./camera";
import { chosenMap, controls, mapId, mover, pickedToken, shownMap, sketchOn, tokenOn, turn } from "./current";
import { beside, distance, doorstep, encloses, ends, footOn, nearest, outline, type Point } from "./geometry";
import type { Door } from "./ground";
import { ground } from "./ground";
import { typedMetres } from "./lengths";
import { aim, goIfSafe, plan } from "./walk";

export const DRAWING = [
  ["wall", "Wall"],
  ["door", "Door"],
  ["airlock", "Airlock"],
  ["window", "Window"],
  ["ledge", "Ledge"],
  ["climb", "Climbing ground"],
  ["swim", "Water"],
  ["erase", "Erase"],
] as const;
export const FOGGING = [
  ["reveal", "Reveal the ground"],
  ["watch", "Reveal ground and tokens"],
  ["hide", "Hide, even in plain sight"],
  ["forget", "Back to unexplored"],
] as const;

export type Tool =
  "move" | "measure" | "ping" | "pin" | "place" | "scale" | (typeof DRAWING | typeof FOGGING)[number][0];

export const tool = signal<Tool>("move");
/** The points of the line or area so far. */
export const points = signal<Point[]>([]);
/** Where the mouse or the keyboard's crosshair is. */
export const cursor = signal<{ at: Point; byKeys: boolean } | null>(null);
export const ledgeDrop = signal("4");
export const scaleLength = signal("");
/** Whoever the next tap puts down. */
const inHand = signal<string[]>([]);
const pickedDoorId = signal<string | null>(null);
export const pickedDoor = computed(() => ground.value.doors.find(({ id }) => id === pickedDoorId.value));
const pickedPinId = signal<string | null>(null);
export const pickedPin = computed(() => shownMap.value?.pins.find(({ id }) => id === pickedPinId.value));

const among = (...tools: Tool[]) => computed(() => tools.includes(tool.value));
export const fogMode = computed(() => FOGGING.find(([name]) => name === tool.value)?.[0]);
export const fogging = computed(() => !!fogMode.value);
export const drawing = computed(() => DRAWING.some(([name]) => name === tool.value));
const slowing = among("climb", "swim");
export const enclosing = computed(() => fogging.value || slowing.value);
export const measuring = among("measure", "scale");
const tapsOnly = among("move", "ping", "pin", "place", "erase");
export const tracing = computed(() => !tapsOnly.value);

export const TOKEN_METRES = 1.05;
export const LEAST_TOKEN_PX = 22;
const PIN_PX = 26;
const MOST_POINTS = 200;
/** Beyond this a walk is proposed first. The server still decides what is in reach. */
const FAR_METRES = 2;

export function clearSelection(): void {
  batch(() => {
    points.value = [];
    plan.value = pickedDoorId.value = pickedPinId.value = null;
  });
}

export function selectTool(next: Tool): void {
  clearSelection();
  tool.value = next;
}

export function pickUp(who: string[]): void {
  inHand.value = who;
  selectTool("place");
}

export function putDown(at: Point): void {
  send({ do: "place", who: inHand.value, map: mapId.value, at });
  selectTool("move");
}

interface Sketch {
  tool: Tool;
  points: Point[];
  ledgeDrop: string;
  scaleLength: string;
}

// Each map keeps its unfinished line, area or scale, through a reload or a turn to another map.
let stopKeeping = () => {};
mapId.subscribe((map) => {
  stopKeeping();
  clearSelection();
  cursor.value = null;
  if (!map) return;
  const kept = sketchOn<Sketch>(map);
  const sketch = kept.peek();
  if (sketch) {
    batch(() => {
      tool.value = sketch.tool;
      points.value = sketch.points;
      ledgeDrop.value = sketch.ledgeDrop;
      scaleLength.value = sketch.scaleLength;
    });
  }
  stopKeeping = effect(() => {
    const unfinished = tool.value === "scale" || (points.value.length > 0 && tool.value !== "measure");
    kept.value = unfinished
      ? { tool: tool.value, points: points.value, ledgeDrop: ledgeDrop.value, scaleLength: scaleLength.value }
      : null;
    // This keeps the screen from following the turn to another map in the middle of a line.
    if (unfinished) chosenMap.value = map;
  });
});
turn.subscribe(() => {
  plan.value = null;
  pickedToken.value = "";
});

export function tokenAt(at: Point, slack: number) {
  const radius = Math.max(TOKEN_METRES, LEAST_TOKEN_PX / camera.value.scale) / 2;
  return nearest(shownMap.value?.tokens ?? [], (token) => token.at, at, Math.max(slack, radius));
}

/** Where to walk to get beside someone who is out of reach on this player's turn. */
function closingIn(who: string): Point | undefined {
  const [walker, other, acting] = [mover.value, tokenOn(shownMap.value, who), turnOf()];
  if (!walker || !other || controls(who) || acting?.who !== walker.who) return;
  const offered = acting.offers.some(({ choices }) =>
    choices.some((each) => each.target === who && !each.why_not),
  );
  if (!offered && distance(walker.at, other.at) > FAR_METRES) return beside(other.at, walker.at);
}

export function tapToken(who: string): void {
  const walker = mover.value;
  const again = walker?.who === who && !plan.value && !pickedDoor.value;
  const spot = closingIn(who);
  const proposed = `${spot}` === `${plan.value?.to}`;
  clearSelection();
  if (walker && spot && !proposed) aim(walker.who, spot);
  else if (again || !controls(who)) openCharacter(who);
  else pickedToken.value = who;
}

export const isOpen = (door: string) => !!shownMap.value?.open_doors.includes(door);

export async function toggleDoor({ id, kind }: Door): Promise<void> {
  const open = !isOpen(id);
  const warning = "Whoever is in the rooms open to it will be in vacuum.";
  if (open && kind === "airlock" && !(await confirm("Open the airlock?", warning, "Open it"))) return;
  if (await send({ do: "door", map: mapId.value, door: id, open })) clearSelection();
}

export function mustWalkTo(door: Door): boolean {
  const at = mover.value?.at;
  return !isSpaceMan.value && !!at && distance(footOn(door, at), at) > FAR_METRES;
}

/** Walks to a door, and opens or shuts it. A walk that needs confirming stays a plan, and the door is left alone. */
export async function walkToAndToggle(door: Door): Promise<void> {
  const walker = mover.value;
  if (walker && mustWalkTo(door)) {
    aim(walker.who, doorstep(door, walker.at));
    if (!(await goIfSafe())) return;
  }
  await toggleDoor(door);
}

/** A page's pin opens its page, unless the Pin tool is in hand. */
export function pickPin({ id, page }: PinView): void {
  clearSelection();
  pickedPinId.value = id;
  if (page && tool.value !== "pin") openPage(page);
}

const pinAt = (at: Point, slack: number) =>
  nearest(shownMap.value?.pins ?? [], (pin) => pin.at, at, Math.max(slack, PIN_PX / 2 / camera.value.scale));

function tapToPin(at: Point, slack: number): void {
  const pin = pinAt(at, slack);
  clearSelection();
  if (pin) pickPin(pin);
  else points.value = [at];
}

/** The first tap on a door or the ground says what would happen, and a second does it. */
function tapToPlay(at: Point, slack: number): void {
  const door = nearest(ground.value.doors, (each) => footOn(each, at), at, slack);
  const token = tokenAt(at, door ? 0 : slack);
  const pin = pinAt(at, 0);
  if (token) tapToken(token.who);
  else if (plan.value && distance(plan.value.to, at) < slack / 2) goIfSafe();
  else if (door && door === pickedDoor.value) walkToAndToggle(door);
  // A second tap goes through a note's pin, to the ground or the door beneath.
  else if (pin && (pin.page || pin !== pickedPin.value)) pickPin(pin);
  else {
    clearSelection();
    if (door) pickedDoorId.value = door.id;
    else if (mover.value) aim(mover.value.who, at);
  }
}

/** Lines meet the ends of walls, or else lie on them, so that no sight slips through. */
export function snapped(at: Point, slack: number): Point {
  if (!drawing.value) return at;
  const { walls } = ground.value;
  const within = Math.min(slack, 0.6);
  const near = walls.filter((wall) => distance(footOn(wall, at), at) <= within);
  const closest = (spots: Point[]) => nearest(spots, (spot) => spot, at, within);
  return (
    closest([...near.flatMap(ends), ...points.value.slice(0, 1)]) ??
    closest(near.map((wall) => footOn(wall, at))) ??
    at
  );
}

/** A shape that is refused comes back, unless another has been begun. */
export async function finish(): Promise<void> {
  const [kind, map, traced] = [tool.value, mapId.value, points.value];
  const shape = enclosing.value ? outline(traced) : traced;
  let drop: number | undefined;
  try {
    if (kind === "ledge") drop = typedMetres(ledgeDrop.value);
  } catch (error) {
    return toastError(error);
  }
  const mode = fogMode.value;
  const drawn = DRAWING.find(([name]) => name === kind)?.[0];
  if (drawn === "erase") return;
  const sending = mode
    ? send({ do: "map_fog", map, mode, points: shape })
    : send({ do: "map_draw", map, kind: drawn, drop, points: shape });
  points.value = [];
  if (await sending) announce("Done.");
  else if (tool.value === kind && mapId.value === map && !points.value.length) points.value = traced;
}

function addPoint(at: Point, slack: number): void {
  const before = measuring.value && points.value.length > 1 ? [] : points.value;
  const last = before.at(-1);
  const again = !measuring.value && last && distance(last, at) < slack / 2;
  if (!again) points.value = [...before, snapped(at, slack)];
  const count = points.value.length;
  const closed = count > 3 && points.value[0] === points.value.at(-1);
  const openEnded = enclosing.value || tool.value === "wall";
  if (!measuring.value && count > 1 && (again || closed || !openEnded || count === MOST_POINTS)) finish();
}

function erase(at: Point, slack: number): void {
  const { walls, terrain } = ground.value;
  const found =
    nearest(walls, (wall) => footOn(wall, at), at, slack) ?? terrain.find(({ rings }) => encloses(rings, at));
  if (found?.id) send({ do: "map_erase", map: mapId.value, ids: [found.id] });
  announce(found ? `Erased: ${found.kind}.` : "Nothing to erase there.");
}

/** A tap, a click or Enter. `slack` is how many metres off its aim may be. */
export function tap(at: Point, slack: number): void {
  if (tracing.value) addPoint(at, slack);
  else if (tool.value === "move") tapToPlay(at, slack);
  else if (tool.value === "pin") tapToPin(at, slack);
  else if (tool.value === "erase") erase(at, slack);
  else if (tool.value === "place") putDown(at);
  else {
    send({ do: "ping", map: mapId.value, at });
    selectTool("move");
  }
}

export interface Drag {
  move: (to: Point) => void;
  drop: () => void;
  /** A second finger has come down, or the browser has taken the gesture. */
  cancel: () => void;
}

/** What a drag from here does, or null if it pans. */
export function dragFrom(start: Point, slack: number): Drag | null {
  if (tracing.value) {
    const before = points.value;
    const kept = measuring.value || enclosing.value ? [] : before;
    const from = [...kept, snapped(start, slack)];
    return {
      move: (to) => (points.value = [...from, snapped(to, slack)]),
      drop: () => measuring.value || enclosing.value || finish(),
      cancel: () => (points.value = before),
    };
  }
  const token = tool.value === "move" && tokenAt(start, slack);
  if (!token || !controls(token.who)) return null;
  clearSelection();
  pickedToken.value = token.who;
  return {
    move: (to) => aim(token.who, to),
    // Put back where it stood, it hasn't moved.
    drop: () => (plan.value && distance(plan.value.to, token.at) > 0.3 ? goIfSafe() : clearSelection()),
    cancel: clearSelection,
  };
}
