import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { card, isSpaceMan, send, view } from "../api";
import { openCharacter } from "../crew/open";
import { Button, Chip, capital, classes, confirm, Form, Select, TextField } from "../ui";
import { mapId, mover, ownMap, pickedToken, seeAs, shownMap, tokenOn } from "./current";
import { distance, doorstep, metres, type Point } from "./geometry";
import { dragging, focusMap } from "./gestures";
import type { Door } from "./ground";
import { typedMetres } from "./lengths";
import { traced } from "./Marks";
import { NewPin, PinControls, PinWords } from "./Pins";
import {
  clearSelection,
  DRAWING,
  drawing,
  enclosing,
  FOGGING,
  finish,
  fogging,
  fogMode,
  isOpen,
  ledgeDrop,
  mustWalkTo,
  pickedDoor,
  pickedPin,
  points,
  putDown,
  scaleLength,
  selectTool,
  type Tool,
  tool,
  walkToAndToggle,
} from "./tools";
import { aim, answered, byHand, go, goIfSafe, plan, preview } from "./walk";

const AREA = "Drag a rectangle, or tap each corner.";
const HINTS: Record<string, string> = {
  measure: "Drag, or tap two points.",
  ping: "Tap the spot. A long press pings at any time.",
  pin: "Tap where a note or a page belongs.",
  place: "Tap where they go.",
  scale: "Tap two points whose distance you know.",
  wall: "Drag, or tap each corner. Two fingers or the right button pan.",
  ledge: "Drag, or tap both ends. It drops on the line's right.",
  erase: "Tap a wall, a door or slow ground.",
};

/** What the bar says, and what can be done about it. */
type Said = [words: ComponentChildren, controls?: ComponentChildren];

function aboutWalk(who: string, to: Point): Said {
  const { why_not, provokes = [], furthest, metres: length, metres_left: left } = preview.value ?? {};
  const straight = distance(tokenOn(shownMap.value, who)?.at ?? to, to);
  const words = (
    <>
      <b class="readout">{metres(length ?? straight)}</b>
      {typeof left === "number" && ` of ${metres(left)}.`}
      {provokes.length > 0 && (
        <b class="toned amber"> Free attack from {provokes.map((id) => card(id)?.name).join(" and ")}.</b>
      )}
      {why_not && <span class="toned red"> {why_not}</span>}
    </>
  );
  const shorten = (stop: Point) => () => {
    aim(who, stop);
    return goIfSafe();
  };
  const controls = (
    <>
      {furthest && <Button onClick={shorten(furthest)}>Stop short</Button>}
      {isSpaceMan.value && <Button onClick={() => go(true)}>Put there</Button>}
      {!byHand.value && (!why_not || isSpaceMan.value) && (
        <Button kind="primary" onClick={() => answered.value && go()} aria-busy={!answered.value}>
          {why_not || provokes.length ? "Move anyway" : "Move"}
        </Button>
      )}
    </>
  );
  return [words, controls];
}

export const doorState = ({ kind, id }: Door) =>
  `${capital(kind)}, ${isOpen(id) ? "open" : "shut"}${ownMap.value?.locked_doors.includes(id) ? ", locked" : ""}`;

function aboutDoor(door: Door): Said {
  const walker = mover.value;
  const locked = ownMap.value?.locked_doors.includes(door.id);
  const verb = isOpen(door.id) ? "shut" : "open";
  return [
    doorState(door),
    <>
      {isSpaceMan.value && (
        <Button onClick={() => send({ do: "door", map: mapId.value, door: door.id, locked: !locked })}>
          {locked ? "Unlock" : "Lock"}
        </Button>
      )}
      {walker && <Button onClick={() => aim(walker.who, doorstep(door, walker.at))}>Go to it</Button>}
      <Button kind="primary" onClick={() => walkToAndToggle(door)}>
        {mustWalkTo(door) ? `Go and ${verb}` : capital(verb)}
      </Button>
    </>,
  ];
}

function Scale() {
  useEffect(() => document.querySelector<HTMLElement>(".map-bar input")?.focus(), []);
  const scale = async () => {
    const length = typedMetres(scaleLength.value);
    const [from, to] = points.value;
    if (!from || !to) return;
    if (!(await send({ do: "map_scale", map: mapId.value, points: [from, to], metres: length }))) return;
    scaleLength.value = "";
    selectTool("move");
  };
  return (
    <Form class="row" onSubmit={scale}>
      <TextField
        label="Metres apart"
        class="map-number"
        value={scaleLength.value}
        onInput={(text) => (scaleLength.value = text)}
      />
      <Button kind="primary" type="submit">
        Set the scale
      </Button>
    </Form>
  );
}

async function fogWholeMap(): Promise<void> {
  const [mode, map] = [fogMode.value, mapId.value];
  const effect = FOGGING.find(([name]) => name === mode)?.[1];
  if (mode && (await confirm("The whole map?", `${effect}, everywhere.`, "Do it")))
    await send({ do: "map_fog", map, mode });
}

/** A wall that has been tapped out is kept, as the next thing is often to cut a door in it. */
function changeKind(next: Tool): void {
  if (tool.value === "wall" && points.value.length > 1) finish();
  selectTool(next);
}

function aboutTool(): Said {
  const [name, count] = [tool.value, points.value.length];
  const [first, second] = traced();
  const kinds = fogging.value ? FOGGING : drawing.value && DRAWING;
  const { fog, entrance } = ownMap.value ?? {};
  const hint =
    (name === "scale" && count > 1
      ? "How far apart are they really? Feet will do, as in 100 ft."
      : HINTS[name]) ??
    (enclosing.value ? AREA : "Drag, or tap both ends. Along a wall, it replaces that stretch.");
  return [
    name === "measure" && first && second ? <b class="readout">{metres(distance(first, second))}</b> : hint,
    <>
      {kinds && (
        <Select
          bare
          label={fogging.value ? "Fog brush" : "What to draw"}
          value={name}
          options={kinds}
          onChange={changeKind}
        />
      )}
      {name === "ledge" && (
        <TextField
          label="Drop, m"
          class="map-number"
          value={ledgeDrop.value}
          onInput={(text) => (ledgeDrop.value = text)}
        />
      )}
      {fogging.value && !count && (
        <>
          <Button onClick={fogWholeMap}>Whole map</Button>
          <Chip on={fog} onClick={() => send({ do: "map_edit", map: mapId.value, fog: !fog })}>
            Fog on
          </Chip>
        </>
      )}
      {name === "scale" && count > 1 && <Scale />}
      {name === "pin" && first && <NewPin at={first} />}
      {name === "place" && entrance && (
        <Button kind="primary" onClick={() => putDown(entrance)}>
          At the entrance
        </Button>
      )}
      {kinds && count > 1 && (
        <Button kind="primary" onClick={finish}>
          Finish
        </Button>
      )}
    </>,
  ];
}

function said(): Said | undefined {
  const picked = mover.value?.who === pickedToken.value && card(pickedToken.value);
  const pin = pickedPin.value;
  if (pin) return [<PinWords key="words" pin={pin} />, <PinControls key="controls" pin={pin} />];
  if (tool.value !== "move") return aboutTool();
  if (plan.value) return aboutWalk(plan.value.who, plan.value.to);
  if (pickedDoor.value) return aboutDoor(pickedDoor.value);
  if (seeAs.value && !shownMap.value) return ["They have nobody on this map, so they see none of it."];
  if (shownMap.value?.sight?.length === 0)
    return ["Nobody is conscious to look round. This is the map as it was last seen."];
  if (picked && isSpaceMan.value) {
    return [
      `${picked.name}: drag, or tap where to.`,
      <Button key="sheet" onClick={() => openCharacter(picked.id)}>
        Sheet
      </Button>,
    ];
  }
}

function dismiss(): void {
  if (points.value.length && tool.value !== "measure") clearSelection();
  else selectTool("move");
  pickedToken.value = "";
}

/** It lies over the map's foot, so that its coming and going never shifts the map under a finger. */
export function ToolHintBar() {
  // What a move would provoke may have changed with the table.
  useEffect(() => void (plan.value && aim(plan.value.who, plan.value.to)), [view.value]);
  const [words, controls] = said() ?? [];
  // A button that has done its job vanishes, and would take the keyboard's focus with it.
  const hadFocus = !!document.activeElement?.closest(".map-bar");
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusMap();
  });
  return (
    <section class={classes("map-bar row wrap tight", !words && "idle")} aria-label="On the map">
      <p class="grow small" role="status">
        {words}
      </p>
      {controls && !(dragging.value && plan.value) && (
        <div class="row wrap tight">
          {controls}
          <Button kind="quiet" icon="close" label="Cancel" onClick={dismiss} />
        </div>
      )}
    </section>
  );
}
