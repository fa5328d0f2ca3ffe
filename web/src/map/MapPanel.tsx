import { signal } from "@preact/signals";
import { type Card, cast, isSpaceMan, type MapView, view } from "../api";
import { shortName } from "../table/Face";
import { wide } from "../table/panels";
import { Button, classes, Icon, type IconName, openSheet, Select } from "../ui";
import { showAll, zoom } from "./camera";
import { maps, ownMap, seeAs, shownMap, tokenOn } from "./current";
import { focusMap } from "./gestures";
import { MapList } from "./MapList";
import { MapsSheet } from "./MapsSheet";
import { NewMap } from "./NewMap";
import { ToolHintBar } from "./ToolHintBar";
import { drawing, fogging, pickUp, selectTool, type Tool, tool } from "./tools";
import { Viewport } from "./Viewport";
import "./map.css";

const spread = signal(false);

const isOnNoMap = ({ id, state }: Card) => state !== "dead" && !maps.value.some((map) => tokenOn(map, id));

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
    <ToolButton icon={icon} label={label} on={on} onClick={() => selectTool(on ? "move" : name)} />
  );
  const unplaced = cast.value.filter(isOnNoMap);
  const players = view.value.seats.filter(({ role }) => role === "player");
  const eyes: [string, string][] = [
    ["", "See everything"],
    ["television", "See as the crew"],
    ...players.map(({ id, name }): [string, string] => [id, `See as ${name}`]),
  ];
  const borrow = (seat: string) => {
    if (drawing.value) selectTool("move");
    seeAs.value = seat;
  };
  return (
    <div class="map-tools row">
      {toggle("measure", "ruler", "Measure")}
      {toggle("ping", "target", "Ping")}
      <ToolButton
        icon="team"
        label="List"
        count={isSpaceMan.value ? unplaced.length : 0}
        onClick={() => openSheet((close) => <MapList close={close} />)}
      />
      {isSpaceMan.value && !seeAs.value && toggle("wall", "pen", "Draw", drawing.value)}
      {isSpaceMan.value && toggle("reveal", "eye", "Fog", fogging.value)}
      {isSpaceMan.value && !seeAs.value && toggle("pin", "pin", "Pin")}
      {(isSpaceMan.value || maps.value.length > 1) && (
        <ToolButton
          icon="map"
          label="Maps"
          onClick={() => openSheet((close) => <MapsSheet close={close} />)}
        />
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

/** Offers to place the whole crew, or once one of them is on this map, those who are on no map. */
function Boarding({ map }: { map: MapView }) {
  const crew = cast.value.filter(({ kind, state }) => kind === "crew" && state !== "dead");
  const aboard = crew.some(({ id }) => tokenOn(map, id));
  const waiting = aboard ? crew.filter(isOnNoMap) : crew;
  const [first, second] = waiting;
  if (!isSpaceMan.value || tool.value !== "move" || !first) return null;
  const choose = () => {
    pickUp(waiting.map(({ id }) => id));
    focusMap();
  };
  return (
    <Button kind="primary" icon="team" onClick={choose}>
      Put {!aboard ? "the crew" : second ? "the others" : shortName(first)} here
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
          <h2 class="tape">{(shownMap.value ?? map).name}</h2>
          <Boarding map={map} />
        </div>
        {!tv && <ToolHintBar />}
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
