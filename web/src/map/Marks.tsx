import { useEffect, useState } from "preact/hooks";
import { card, type MapView, type PingView, serverNow, view } from "../api";
import { Face } from "../table/Face";
import { announce, classes, Icon, toast } from "../ui";
import { keepInView, size } from "./camera";
import { tokenOn, weaponName } from "./current";
import { ends, outline, type Point } from "./geometry";
import { held } from "./gestures";
import { whereabouts } from "./ground";
import { Pins } from "./Pins";
import { placed } from "./Tokens";
import { cursor, enclosing, measuring, pickedDoor, points, tool } from "./tools";
import { plan, preview } from "./walk";

const PING_SECONDS = 4;

function Ping({ map, ping: { seat, at, when } }: { map: MapView; ping: PingView }) {
  const [live, setLive] = useState(serverNow() - when < PING_SECONDS);
  const name = view.value.seats.find(({ id }) => id === seat)?.name;
  useEffect(() => {
    if (!live) return;
    if (!held.value) keepInView(at);
    if (size.value[0]) announce(`${name} points: ${whereabouts(at)}.`);
    else toast(`${name} points at the map.`);
    const fading = setTimeout(setLive, 1000 * PING_SECONDS, false);
    return () => clearTimeout(fading);
  }, []);
  return live ? (
    <span class="map-ping" style={placed(map, at)}>
      <span class="map-name">{name}</span>
    </span>
  ) : null;
}

/** The points so far, and on to the cursor while more are wanted. */
export function traced(): Point[] {
  const complete = measuring.value && points.value.length > 1;
  return points.value.length && cursor.value && !complete ? [...points.value, cursor.value.at] : points.value;
}

/** What is drawn over the ground: paths, lines being drawn, dropped weapons and pings. */
export function Marks({ map }: { map: MapView }) {
  const planned = plan.value;
  const from = tokenOn(map, planned?.who)?.at;
  const walker = card(planned?.who);
  const { path, why_not, provokes, furthest } = preview.value ?? {};
  const route = planned && from ? (path?.length ? path : [from, planned.to]) : [];
  const shape = enclosing.value ? outline(traced()) : traced();
  const door = pickedDoor.value;
  const Shape = enclosing.value ? "polygon" : "polyline";
  const tone = why_not ? "red" : provokes?.length ? "amber" : "teal";
  const dot = (at: Point, kind = "map-dot") => <span class={kind} style={placed(map, at)} />;
  return (
    <>
      <svg class="map-lines" viewBox={`0 0 ${map.width} ${map.height}`} aria-hidden="true">
        {["map-casing", ""].map((layer) => (
          <g key={layer}>
            <polyline class={classes("map-route", tone, layer)} points={`${route}`} />
            <Shape class={layer} points={`${door ? ends(door) : shape}`} />
          </g>
        ))}
      </svg>
      {map.weapons.map(({ id, at }) => (
        <span key={id} class="map-weapon" style={placed(map, at)}>
          <Icon name="blade" />
          <span class="map-name">{weaponName(id)}</span>
        </span>
      ))}
      <Pins map={map} />
      {tool.value === "place" && map.entrance && (
        <span class="map-crosshair" style={placed(map, map.entrance)}>
          <span class="map-name">Entrance</span>
        </span>
      )}
      {points.value.map((at) => dot(at))}
      {furthest && dot(furthest)}
      {planned && walker && (
        <span class={`map-token map-ghost ${tone}`} style={placed(map, planned.to)}>
          <Face card={walker} size="100%" />
        </span>
      )}
      {cursor.value?.byKeys && dot(cursor.value.at, "map-crosshair")}
      {map.pings.map((ping) => (
        <Ping key={`${ping.seat} ${ping.when}`} map={map} ping={ping} />
      ))}
    </>
  );
}
