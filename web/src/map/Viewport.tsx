import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSpaceMan, type MapView } from "../api";
import { classes } from "../ui";
import { camera, closeIn, inView, keepInView, showAll, size } from "./camera";
import { mover, ownMap, shownMap, tokenOn, turn } from "./current";
import { covers } from "./geometry";
import { dragging, followPointers, held, onKey } from "./gestures";
import { ground } from "./ground";
import { Marks } from "./Marks";
import { type Frame, paint } from "./paint";
import { Tokens } from "./Tokens";
import { LEAST_TOKEN_PX, TOKEN_METRES, tool } from "./tools";

// How many pixels are painted beyond the window, and how finely.
const SHARP = { beyond: 200, density: Math.min(devicePixelRatio, 2) };
const SLIDING = { beyond: 350, density: 0.75 };
const SHRINKING = { beyond: 600, density: 0.4 };
const SETTLED_MS = 150;

const frame = signal<Frame | null>(null);
const laidScale = computed(() => frame.value?.scale ?? 1);
const laidOut = computed(() => !!frame.value);

/**
 * The canvas is larger than the window, and a pan or a pinch only transforms it. It is painted again
 * roughly when its edge would show, and sharply once it is let go.
 */
function keepPainted(sheet: HTMLElement, canvas: HTMLCanvasElement): () => void {
  let settling = 0;
  const reframe = ({ beyond, density }: typeof SHARP) => {
    frame.value = { box: inView(beyond), scale: camera.peek().scale, density };
  };
  const stopFollowing = effect(() => {
    const { x, y, scale } = camera.value;
    const [width, height] = size.value;
    if (!width) return;
    const last = frame.peek();
    if (!last) reframe(SHARP);
    else if (!covers(last.box, inView())) reframe(scale < last.scale ? SHRINKING : SLIDING);
    const laid = frame.value as Frame;
    const shift = [width / 2 - x * scale, height / 2 - y * scale].map((length) => `${Math.round(length)}px`);
    sheet.style.transform = `translate(${shift}) scale(${scale / laid.scale})`;
    clearTimeout(settling);
    const sharp = laid.scale === scale && laid.density === SHARP.density;
    if (!sharp && !held.value) settling = setTimeout(reframe, SETTLED_MS, SHARP);
  });
  const stopPainting = effect(() => {
    const [laid, map] = [frame.value, shownMap.value];
    if (!laid || !map || !size.value[0]) return;
    sheet.style.width = `${map.width * laid.scale}px`;
    sheet.style.height = `${map.height * laid.scale}px`;
    sheet.style.setProperty("--token", `${Math.max(LEAST_TOKEN_PX, TOKEN_METRES * laid.scale)}px`);
    paint(canvas, laid, map);
  });
  return () => {
    stopFollowing();
    stopPainting();
    clearTimeout(settling);
    frame.value = null;
  };
}

/** Points the camera on arrival at a map, and afterwards follows whoever matters. */
function useCameraFollowing({ id, width, height }: MapView, tv?: boolean): void {
  const [across, down] = size.value;
  const aimedAt = useRef("");
  const subject = (isSpaceMan.value ? tokenOn(shownMap.value, turn.value) : mover.value)?.at;
  useLayoutEffect(() => {
    const arrival = `${id} ${width} ${height}`;
    if (!across) return;
    if (tv) return ground.subscribe(() => showAll());
    if (aimedAt.current === arrival) subject && !dragging.value && keepInView(subject);
    else if (subject && !isSpaceMan.value) closeIn(subject);
    else showAll(true);
    aimedAt.current = arrival;
  }, [id, width, height, across, down, `${subject}`]);
}

export function Viewport({ tv }: { tv?: boolean }) {
  const glass = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [own, map] = [ownMap.value as MapView, shownMap.value];
  useCameraFollowing(own, tv);
  useLayoutEffect(() => {
    const element = glass.current as HTMLElement;
    const watcher = new ResizeObserver(() => (size.value = [element.clientWidth, element.clientHeight]));
    watcher.observe(element);
    if (!tv) followPointers(element);
    const stop = keepPainted(sheet.current as HTMLElement, canvas.current as HTMLCanvasElement);
    return () => {
      watcher.disconnect();
      stop();
      size.value = [0, 0];
    };
  }, []);
  return (
    <div
      ref={glass}
      class={classes(
        "map-glass",
        map?.sight ? "fogged" : own.in_space && "starry",
        tool.value !== "move" && "aiming",
      )}
      role="application"
      aria-label={`Map: ${own.name}`}
      aria-description="Arrows move a crosshair, and Enter taps under it. Plus and minus zoom. The List button tells the map in words."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onKeyDown={onKey}
    >
      <div ref={sheet} class="map-sheet" hidden={!map || !laidOut.value}>
        <canvas ref={canvas} />
        {map && <Marks map={map} />}
        {map && <Tokens map={map} scale={laidScale.value} shown={laidOut.value && size.value[0] > 0} />}
      </div>
    </div>
  );
}
