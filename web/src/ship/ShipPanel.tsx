import { useState } from "preact/hooks";
import { type ShipView, send, view } from "../api";
import { Button, Empty, plural } from "../ui";
import { Purse } from "./Purse";
import { Rooms } from "./Rooms";
import { Systems } from "./Systems";
import { AddThing, Things } from "./Things";
import { NameForm } from "./typing";
import "./ship.css";

const nameShip = (name: string) => send({ do: "name_ship", name });

function Nameplate({ ship: { name, systems } }: { ship: ShipView }) {
  const [renaming, setRenaming] = useState(false);
  const faults = (["dead", "damaged"] as const)
    .map((state) => ({ state, count: systems.filter((each) => each.state === state).length }))
    .filter(({ count }) => count > 0);
  const tone = { dead: "red", damaged: "amber", none: "teal" }[faults[0]?.state ?? "none"];
  return (
    <header class={`plate lit stack tight ship-nameplate ${tone}`}>
      {renaming ? (
        <NameForm
          label="The ship's name"
          verb="Rename"
          initial={name}
          save={nameShip}
          close={() => setRenaming(false)}
        />
      ) : (
        <div class="row">
          <h2 class="grow">{name}</h2>
          <Button kind="quiet" icon="pen" label="Rename the ship" onClick={() => setRenaming(true)} />
        </div>
      )}
      <p class="mono toned" role="status">
        {faults.map(({ state, count }) => `${plural(count, "system")} ${state}`).join(" · ") ||
          "All systems working"}
      </p>
    </header>
  );
}

export function ShipPanel() {
  const { ship, stores, editions } = view.value;
  return (
    <div class="ship-board">
      {ship ? (
        <>
          <Nameplate ship={ship} />
          <Systems systems={ship.systems} />
        </>
      ) : (
        <Empty note="You will want something to call it when it breaks.">
          <p>Name the ship, and it comes with a freighter's rooms and systems, a hold and a purse.</p>
          <NameForm label="The ship's name" verb="Name it" placeholder="The Slow Anna" save={nameShip} />
        </Empty>
      )}
      {(ship || stores.hold.length > 0) && (
        <section class="stack tight" aria-label="Hold">
          <h3 class="ruled">Hold</h3>
          <Things label="In the hold" things={stores.hold} />
          {!stores.hold.length && <p class="dim">Empty. Things are stowed here from a character's sheet.</p>}
          <AddThing />
        </section>
      )}
      {(ship || editions.ledger) && <Purse />}
      {ship && <Rooms />}
      {stores.aside.length > 0 && (
        <section class="stack tight" aria-label="Set aside">
          <h3 class="ruled">Set aside</h3>
          <p class="dim small">
            Only you see these. Someone who went offstage gets theirs back when brought on.
          </p>
          <Things aside label="Things set aside" things={stores.aside} />
        </section>
      )}
    </div>
  );
}
