import { useState } from "preact/hooks";
import { cast, myCards, send, view } from "../api";
import { planning } from "../lab/availability";
import { drawnIn } from "../people/sides";
import { Face, shortName } from "../table/Face";
import { Button, openSheet, Sheet, toggled } from "../ui";
import { openActions } from "./ActionsSheet";
import { openCall } from "./CallSheet";
import { PeoplePicker } from "./PeoplePicker";

function StartSheet({ close }: { close: () => void }) {
  const living = cast.value.filter(({ state }) => state !== "dead");
  const ready = living.filter((one) => one.state === "ok" && drawnIn(one));
  const [chosen, setChosen] = useState(ready.map(({ id }) => id));
  const who = living.map(({ id }) => id).filter((id) => chosen.includes(id));
  const footer = (
    <Button kind="primary" big onClick={async () => (await send({ do: "start", who })) && close()}>
      Start with {who.length}
    </Button>
  );
  return (
    <Sheet title="Dramatic Situation" onClose={close} footer={footer}>
      <PeoplePicker
        label="Who takes part"
        cards={living}
        chosen={chosen}
        onPick={(id) => setChosen(toggled(chosen, id))}
      />
    </Sheet>
  );
}

/** The Space Man's dock between fights. */
export function SpaceManIdleDock() {
  const crew = cast.value.filter(({ kind, state }) => kind === "crew" && state === "ok");
  // The lab's planner has its own button, for the fight that it rates.
  if (!cast.value.length || planning.value) return null;
  return (
    <div class="play-directing row wrap">
      <fieldset>
        <legend class="label">Ask for a roll</legend>
        <div class="row tight play-scroll">
          <Button icon="team" onClick={() => openCall(...crew.map(({ id }) => id))}>
            {crew.length > 1 ? "Everyone" : "Anyone"}
          </Button>
          {crew.map((one) => (
            <Button
              key={one.id}
              aria-label={`Ask ${one.name} to roll`}
              data-next
              onClick={() => openCall(one.id)}
            >
              <Face card={one} size="1.9rem" />
              {shortName(one)}
            </Button>
          ))}
        </div>
      </fieldset>
      <div class="row tight">
        <Button kind="primary" icon="bolt" class="grow" onClick={() => send({ do: "start" })}>
          Dramatic Situation
        </Button>
        <Button
          icon="more"
          label="Choose who takes part"
          onClick={() => openSheet((close) => <StartSheet close={close} />)}
        />
      </div>
    </div>
  );
}

/** A player's dock when nothing is asked of them. */
export function PlayerIdleDock({ calm }: { calm: boolean }) {
  const own = myCards.value.find(({ state }) => state === "ok");
  if (!own && !view.value.situation && myCards.value.some(({ state }) => state === "dying"))
    return <p class="small toned red">You're dying. Each companion gets one try at First Aid.</p>;
  if (!own) return null;
  return (
    <div class="row play-go">
      <Button icon="menu" class={calm ? undefined : "grow"} onClick={() => openActions(own.id)}>
        Actions
      </Button>
      <Button
        kind={calm ? "primary" : undefined}
        big={calm}
        icon="die"
        class="grow"
        data-next
        onClick={() => openCall(own.id)}
      >
        Make a roll
      </Button>
    </div>
  );
}
