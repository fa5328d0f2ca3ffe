import { signal } from "@preact/signals";
import { cast, isSpaceMan, type MapView, send, view } from "../api";
import { wide } from "../table/panels";
import { Button, classes, Icon, type IconName, openSheet, Select } from "../ui";
import { Atlas } from "./Atlas";
import { Bar } from "./Bar";
import { showAll, zoom } from "./camera";
import { focusMap } from "./gestures";
import { NewMap } from "./NewMap";
import { Roster } from "./Roster";
import { chart, maps, ownMap, seeAs, tokenOn } from "./shown";
import { drawing, fogging, type Tool, takeUp, tool } from "./tools";
import { Viewport } from "./Viewport";
import "./map.css";

const spread = signal(false);

function ToolButton(props: {
  icon: IconName;
  label: string;
  on?: boolean;
  count?: number;
  onClick: () => void;
}) {
  return (
    <button type="button" class="tab map-tool" aria-pressed={props.on} onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.label}
      {!!props.count && (
        <span class="count">
          {props.count}
          <span class="sr-only"> on no map</span>
        </span>
      )}
    </button>
  );
}

function Toolbar() {
  const toggle = (name: Tool, icon: IconName, label: string, on = tool.value === name) => (
    <ToolButton icon={icon} label={label} on={on} onClick={() => takeUp(on ? "move" : name)} />
  );
  const unplaced = cast.value.filter(
    ({ id, state }) => state !== "dead" && !maps.value.some((map) => tokenOn(map, id)),
  );
  const players = view.value.seats.filter(({ role }) => role === "player");
  const eyes: [string, string][] = [
    ["", "See everything"],
    ["television", "See as the crew"],
    ...players.map(({ id, name }): [string, string] => [id, `See as ${name}`]),
  ];
  const borrow = (seat: string) => {
    if (drawing.value) takeUp("move");
    seeAs.value = seat;
  };
  return (
    <div class="map-tools row wrap">
      {toggle("measure", "ruler", "Measure")}
      {toggle("ping", "target", "Ping")}
      <ToolButton
        icon="team"
        label="List"
        count={isSpaceMan.value ? unplaced.length : 0}
        onClick={() => openSheet((close) => <Roster close={close} />)}
      />
      {isSpaceMan.value && !seeAs.value && toggle("wall", "pen", "Draw", drawing.value)}
      {isSpaceMan.value && toggle("reveal", "eye", "Fog", fogging.value)}
      {(isSpaceMan.value || maps.value.length > 1) && (
        <ToolButton icon="map" label="Maps" onClick={() => openSheet((close) => <Atlas close={close} />)} />
      )}
      {wide.value && (
        <ToolButton icon="tv" label="Wide" on={spread.value} onClick={() => (spread.value = !spread.value)} />
      )}
      {isSpaceMan.value && (
        <Select bare label="Whose eyes" value={seeAs.value} options={eyes} onChange={borrow} />
      )}
    </div>
  );
}

/** Offered until one of the crew is here. After that, a split party is the Space Man's own doing. */
function Boarding({ map }: { map: MapView }) {
  const who = cast.value.filter(({ kind, state }) => kind === "crew" && state !== "dead").map(({ id }) => id);
  if (!isSpaceMan.value || tool.value !== "move" || !who.length || who.some((id) => tokenOn(map, id)))
    return null;
  return (
    <Button kind="primary" icon="team" onClick={() => send({ do: "place", who, map: map.id }).then(focusMap)}>
      Put the crew here
    </Button>
  );
}

export function MapPanel({ tv }: { tv?: boolean }) {
  const map = ownMap.value;
  if (!map) {
    return isSpaceMan.value ? (
      <div class="stack map-first">
        <h2>Maps</h2>
        <p class="pen">Optional, like the handrails.</p>
        <NewMap onMade={focusMap} />
      </div>
    ) : null;
  }
  return (
    <>
      {!tv && <Toolbar />}
      <div class={classes("map-window", wide.value && spread.value && "map-spread")}>
        <Viewport tv={tv} />
        <div class="map-title stack tight">
          <h2 class="tape">{(chart.value ?? map).name}</h2>
          <Boarding map={map} />
        </div>
        {!tv && <Bar />}
        {!tv && (
          <div class="map-zoom stack tight">
            <Button icon="plus" label="Zoom in" onClick={() => zoom(1.5)} />
            <Button icon="minus" label="Zoom out" onClick={() => zoom(1 / 1.5)} />
            <Button icon="fit" label="Show it all" onClick={() => showAll()} />
          </div>
        )}
      </div>
    </>
  );
}
