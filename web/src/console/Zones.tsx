import { useState } from "preact/hooks";
import { card, cast, send, view } from "../api";
import { PeoplePicker } from "../play/PeoplePicker";
import { Button, Choice, RuleLink, Sheet, toggled } from "../ui";
import { type Closing, NameForm } from "./forms";

/** Naming the zones, and putting people in them with a tap each. */
export function Zones({ close }: Closing) {
  const { zones } = view.value.table;
  const [chosen, choose] = useState("");
  const zone = zones.includes(chosen) ? chosen : zones[0];
  const add = async (name: string) => {
    const receipt = await send({ do: "configure", zones: [...zones, name] });
    if (receipt) choose(name.trim());
    return receipt;
  };
  return (
    <Sheet title="Zones" onClose={close}>
      <p>
        With no map, people stand in named zones. Players see every zone listed here. <RuleLink rule="D4" />
      </p>
      <NameForm label="New zone" verb="Add" onName={add} />
      {zone && (
        <>
          <Choice label="Zone" value={zone} options={zones.map((name) => [name, name])} onChange={choose} />
          {cast.value.length > 0 && (
            <PeoplePicker
              label={`Who is in ${zone}`}
              cards={cast.value}
              chosen={cast.value.filter((one) => one.zone === zone).map(({ id }) => id)}
              onPick={(who) => send({ do: "set", who, zone: card(who)?.zone === zone ? "" : zone })}
            />
          )}
          <Button
            kind="quiet"
            icon="bin"
            onClick={() => send({ do: "configure", zones: toggled(zones, zone) })}
          >
            Remove {zone}
          </Button>
        </>
      )}
    </Sheet>
  );
}
