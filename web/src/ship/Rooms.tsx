import { useState } from "preact/hooks";
import { isSpaceMan, type ShipRoom, send, view } from "../api";
import { Button, Select } from "../ui";
import { NameForm, Unfolding } from "./typing";

/** For a room of a generated map. */
export function RenameRoom(props: { map: string; room: string; name: string; close?: () => void }) {
  const { map, room, name, close } = props;
  const save = (name: string) => send({ do: "map_room", map, room, name });
  return <NameForm label="Room's name" verb="Rename room" initial={name} save={save} close={close} />;
}

function Controls({ room: { id, name }, map }: { room: ShipRoom; map: string | null }) {
  return (
    <div class="row wrap tight">
      {map && id ? (
        <>
          <Button icon="team" onClick={() => send({ do: "go_to_room", map, room: id })}>
            Go there
          </Button>
          <Unfolding label="Rename" icon="pen">
            {(close) => <RenameRoom map={map} room={id} name={name} close={close} />}
          </Unfolding>
        </>
      ) : (
        <Button icon="bin" onClick={() => send({ do: "remove_room", room: name })}>
          Remove {name}
        </Button>
      )}
    </div>
  );
}

export function Rooms() {
  const { ship_rooms, maps } = view.value;
  const { rooms, mapped, map } = ship_rooms;
  const [opened, setOpened] = useState("");
  const keyOf = ({ id, name }: ShipRoom) => id ?? name;
  const picked = rooms.find((room) => keyOf(room) === opened);
  const plans = maps.filter((each) => each.rooms.length > 0);
  return (
    <section class="stack tight" aria-label="Rooms">
      <h3 class="ruled">Rooms</h3>
      <div class="ship-hull">
        <ul class="ship-rooms">
          {rooms.map((room) => (
            <li key={keyOf(room)}>
              {mapped && !isSpaceMan.value ? (
                <span>{room.name}</span>
              ) : (
                <button
                  type="button"
                  aria-expanded={room === picked}
                  onClick={() => setOpened(room === picked ? "" : keyOf(room))}
                >
                  {room.name}
                </button>
              )}
            </li>
          ))}
        </ul>
      </div>
      {picked && <Controls key={opened} room={picked} map={map} />}
      {mapped && !isSpaceMan.value && <p class="dim small">Rooms appear here as you find them on the map.</p>}
      {!mapped && (
        <Unfolding label="Add a room">
          {(close) => (
            <NameForm label="Room" verb="Add" save={(room) => send({ do: "add_room", room })} close={close} />
          )}
        </Unfolding>
      )}
      {(plans.length > 0 || map) && (
        <Select
          label="Deck plan"
          value={map ?? ""}
          options={[["", "None: its own list of rooms"], ...plans.map(({ id, name }) => [id, name] as const)]}
          onChange={(id) => send({ do: "ship_map", map: id || null })}
        />
      )}
    </section>
  );
}
