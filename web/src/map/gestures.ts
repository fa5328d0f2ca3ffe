import { signal } from "@preact/signals";
import { card, send } from "../api";
import { announce } from "../ui";
import { camera, carry, keepInView, onMap, showAll, under, zoom } from "./camera";
import { mapId, mover, pickedToken, shownMap, tokenOn } from "./current";
import { between, clamp, distance, footOn, nearest, type Point } from "./geometry";
import { ground, whereabouts } from "./ground";
import {
  clearSelection,
  cursor,
  type Drag,
  dragFrom,
  points,
  selectTool,
  tap,
  tokenAt,
  tracing,
} from "./tools";
import { plan } from "./walk";

const STILL_PX = 7;
const LONG_PRESS_MS = 650;
const KEYBOARD_SLACK = 0.5;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whether a token or a line is following the pointer. */
export const dragging = signal(false);
/** Whether a finger or a mouse button is down on the map. */
export const held = signal(false);

/** Pans, pinches, drags, taps and long presses, by finger or mouse. */
export function followPointers(glass: HTMLElement): void {
  const fingers = new Map<number, Point>();
  let press: { at: Point; slack: number; timer: number } | undefined;
  let drag: Drag | null = null;
  let corner = glass.getBoundingClientRect();
  const pixel = (event: MouseEvent): Point => [event.clientX - corner.x, event.clientY - corner.y];
  const spot = (at: Point) => onMap(under(at));
  const settle = (next: Drag | null = null) => {
    clearTimeout(press?.timer);
    press = undefined;
    drag = next;
    dragging.value = !!next;
    held.value = fingers.size > 0;
  };

  glass.onpointerdown = (event) => {
    corner = glass.getBoundingClientRect();
    const at = pixel(event);
    glass.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at);
    cursor.value = null;
    drag?.cancel();
    settle();
    if (fingers.size > 1 || event.button) return;
    const slack = (event.pointerType === "touch" ? 22 : 10) / camera.value.scale;
    const ping = () => {
      if (tracing.value || tokenAt(spot(at), slack)) return;
      settle();
      send({ do: "ping", map: mapId.value, at: spot(at) });
    };
    press = { at, slack, timer: setTimeout(ping, LONG_PRESS_MS) };
  };

  glass.onpointermove = (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) {
      corner = glass.getBoundingClientRect();
      if (tracing.value) cursor.value = { at: spot(pixel(event)), byKeys: false };
      return;
    }
    const now = pixel(event);
    if (press) {
      if (distance(press.at, now) < STILL_PX) return;
      settle(dragFrom(spot(press.at), press.slack));
    }
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    if (drag) drag.move(spot(now));
    else if (other)
      carry(between(before, other), between(now, other), distance(now, other) / distance(before, other) || 1);
    else carry(before, now);
  };

  glass.onpointerup = glass.onpointercancel = (event) => {
    fingers.delete(event.pointerId);
    if (event.type === "pointercancel") drag?.cancel();
    else if (press) tap(spot(press.at), press.slack);
    else drag?.drop();
    settle();
  };

  // Without this, the click that follows a tap would land on whatever the tap has just opened.

  glass.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  glass.oncontextmenu = (event) => event.preventDefault();
  glass.onwheel = (event) => {
    event.preventDefault();
    corner = glass.getBoundingClientRect();
    const turned = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    carry(pixel(event), pixel(event), 2 ** (-clamp(turned, -200, 200) / 300));
  };
}

export const focusMap = () => document.querySelector<HTMLElement>(".map-glass")?.focus();

function describe(at: Point): string {
  const wall = nearest(ground.value.walls, (each) => footOn(each, at), at, KEYBOARD_SLACK);
  return [card(tokenAt(at, KEYBOARD_SLACK)?.who)?.name, wall?.kind, whereabouts(at)]
    .filter(Boolean)
    .join(", ");
}

/** The arrows move a crosshair, and Enter taps under it. */
export function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { key, target, shiftKey } = event;
  const focused = tokenOn(shownMap.value, (target as HTMLElement).dataset.who);
  const onButton = target instanceof HTMLButtonElement;
  const { x, y } = camera.value;
  const at = focused?.at ?? cursor.value?.at ?? mover.value?.at ?? [x, y];
  const arrow = ARROWS[key];
  if (arrow) {
    const step = shiftKey ? 0.25 : 1;
    const next = onMap([at[0] + arrow[0] * step, at[1] + arrow[1] * step]);
    if (focused) pickedToken.value = focused.who;
    focusMap();
    cursor.value = { at: next, byKeys: true };
    keepInView(next);
    announce(describe(next));
  } else if ((key === "Enter" || key === " ") && !onButton && !event.repeat) tap(at, KEYBOARD_SLACK);
  else if (key === "Escape") plan.value || points.value.length ? clearSelection() : selectTool("move");
  else if (key === "+" || key === "=") zoom(1.5);
  else if (key === "-") zoom(1 / 1.5);
  else if (key === "0") showAll();
  else return;
  event.preventDefault();
}
