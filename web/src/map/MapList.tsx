import type { ComponentChildren } from "preact";
import { type Card, card, cast, isSpaceMan, send } from "../api";
import { openCharacter } from "../crew/open";
import { Face } from "../table/Face";
import { Button, Sheet } from "../ui";
import { camera, lookAt } from "./camera";
import { maps, mover, ownMap, shownMap, tokenOn, weaponName } from "./current";
import { bearing, beside, distance, doorstep, encloses, middle, type Point } from "./geometry";
import { focusMap } from "./gestures";
import { ground } from "./ground";
import { usePinNames } from "./Pins";
import { condition } from "./Tokens";
import { doorState } from "./ToolHintBar";
import { isOpen, pickUp, selectTool, toggleDoor } from "./tools";
import { aim } from "./walk";

const NEAREST_DOORS = 8;

function Row(props: { name: string; detail: string; of?: Card; children?: ComponentChildren }) {
  return (
    <li class="row wrap">
      {props.of && <Face card={props.of} size="2.2rem" />}
      <p class="grow map-told">
        <b>{props.name}</b> <span class="dim small">{props.detail}</span>
      </p>
      {props.children}
    </li>
  );
}

function Part({ title, rows }: { title: string; rows: ComponentChildren[] }) {
  return rows.length ? (
    <>
      <h3 class="ruled">{title}</h3>
      <ul class="stack tight" aria-label={title}>
        {rows}
      </ul>
    </>
  ) : null;
}

/** The map in words, from where the moving token stands. */
export function MapList({ close }: { close: () => void }) {
  const map = shownMap.value;
  const walker = mover.value;
  const here: Point = walker?.at ?? [camera.value.x, camera.value.y];
  const { doors, labels } = ground.value;
  const told = (at: Point) => `${bearing(here, at)}${encloses(map?.vacuum ?? [], at) ? ", in vacuum" : ""}`;
  // Focus goes to the map, as what comes next happens there.
  const then = (act: () => void) => () => {
    close();
    act();
    setTimeout(focusMap);
  };
  const goTo = (at: Point, plan = () => walker && aim(walker.who, at)) => (
    <Button
      onClick={then(() => {
        selectTool("move");
        lookAt(at);
        plan();
      })}
    >
      {walker ? "Go" : "Show"}
    </Button>
  );
  const present = cast.value.flatMap((one) => {
    const token = tokenOn(map, one.id);
    if (!token) return [];
    const where = token === walker ? "" : `${told(token.at)}, `;
    return (
      <Row key={one.id} name={one.name} detail={where + condition(one, token)} of={one}>
        <Button onClick={() => openCharacter(one.id)}>Sheet</Button>
        {token !== walker && goTo(beside(token.at, here))}
        {isSpaceMan.value && <Button onClick={() => send({ do: "place", who: [one.id] })}>Take off</Button>}
      </Row>
    );
  });
  const absent = cast.value
    .filter(({ id }) => isSpaceMan.value && !tokenOn(ownMap.value, id))
    .map((one) => (
      <Row
        key={one.id}
        name={one.name}
        detail={maps.value.find((each) => tokenOn(each, one.id))?.name ?? ""}
        of={one}
      >
        <Button onClick={then(() => pickUp([one.id]))}>Place</Button>
      </Row>
    ));
  const nearDoors = doors
    .toSorted((a, b) => distance(middle(a), here) - distance(middle(b), here))
    .slice(0, NEAREST_DOORS)
    .map((door) => (
      <Row key={door.id} name={doorState(door)} detail={told(middle(door))}>
        <Button onClick={() => toggleDoor(door)}>{isOpen(door.id) ? "Shut" : "Open"}</Button>
        {goTo(middle(door), () => walker && aim(walker.who, doorstep(door, walker.at)))}
      </Row>
    ));
  const weapons = (map?.weapons ?? []).map(({ id, at }) => ({
    name: weaponName(id),
    at,
  }));
  const pinName = usePinNames(map?.pins ?? []);
  const pins = (map?.pins ?? []).map((pin) => ({ name: pinName(pin), at: pin.at }));
  const places = (some: { name: string; at: Point }[]) =>
    some.map(({ name, at }) => (
      <Row key={`${at}`} name={name} detail={told(at)}>
        {goTo(at)}
      </Row>
    ));
  return (
    <Sheet title="The map in words" onClose={close}>
      <p class="dim small">
        North is up. Distances are straight, from {card(walker?.who)?.name ?? "the middle of the view"}.
      </p>
      <Part title="Not on this map" rows={absent} />
      <Part title="On this map" rows={present} />
      <Part title="Dropped" rows={places(weapons)} />
      <Part title="Pins" rows={places(pins)} />
      <Part title="Nearest doors" rows={nearDoors} />
      <Part title="Rooms" rows={places(labels)} />
    </Sheet>
  );
}
