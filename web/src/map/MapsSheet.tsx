import { useState } from "preact/hooks";
import type { FieldsOf } from "../api";
import { isSpaceMan, type MapView, send } from "../api";
import { RenameRoom } from "../ship/Rooms";
import { Button, Chip, Choice, confirm, Form, Select, Sheet, TextField } from "../ui";
import { chosenMap, maps, ownMap } from "./current";
import { metres } from "./geometry";
import { NewMap } from "./NewMap";
import { selectTool } from "./tools";

function RoomNames({ map: { id: map, rooms } }: { map: MapView }) {
  const [picked, setPicked] = useState("");
  const room = rooms.find(({ id }) => id === picked);
  return (
    <>
      <Select
        label="Rename a room"
        value={picked}
        options={[["", "Choose one"], ...rooms.map(({ id, name }) => [id, name] as const)]}
        onChange={setPicked}
      />
      {room && (
        <RenameRoom key={room.id} map={map} room={room.id} name={room.name} close={() => setPicked("")} />
      )}
    </>
  );
}

function Settings({ map, close }: { map: MapView; close: () => void }) {
  const [name, setName] = useState(map.name);
  const edit = (change: FieldsOf<"map_edit", "map">) => send({ do: "map_edit", map: map.id, ...change });
  const rescale = () => {
    close();
    selectTool("scale");
  };
  const remove = async () => {
    if (await confirm(`Remove ${map.name}?`, "Everyone on it is taken off. Undo brings it back.", "Remove")) {
      await send({ do: "map_remove", map: map.id });
    }
  };
  return (
    <>
      <Form class="row map-fields" onSubmit={() => edit({ name })}>
        <TextField
          label={`Name (${metres(map.width)} by ${metres(map.height)})`}
          class="grow"
          maxLength={60}
          required
          value={name}
          onInput={setName}
        />
        <Button type="submit">Rename</Button>
      </Form>
      {map.secret_name && <p class="dim small">Players see no name for this map until you rename it.</p>}
      {map.rooms.length > 0 && <RoomNames map={map} />}
      <div class="row wrap tight">
        <Chip on={map.in_space} onClick={() => edit({ in_space: !map.in_space })}>
          Vacuum outside
        </Chip>
        {!map.style && <Button onClick={rescale}>Change the scale</Button>}
        <Button kind="danger" icon="bin" onClick={remove}>
          Remove
        </Button>
      </div>
    </>
  );
}

/** The table's maps: turning to one, changing it, and adding another. */
export function MapsSheet({ close }: { close: () => void }) {
  const map = ownMap.value;
  const turnTo = (id: string) => {
    chosenMap.value = id;
    close();
  };
  return (
    <Sheet title="Maps" onClose={close} sticky>
      {maps.value.length > 1 && (
        <Choice
          label="Turn to"
          value={map?.id}
          options={maps.value.map(({ id, name }) => [id, name] as const)}
          onChange={turnTo}
        />
      )}
      {isSpaceMan.value && (
        <>
          {map && <Settings key={map.id} map={map} close={close} />}
          <h3 class="ruled">A new map</h3>
          <NewMap onMade={close} />
        </>
      )}
    </Sheet>
  );
}
