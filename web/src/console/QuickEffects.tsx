import { useState } from "preact/hooks";
import { type Card, send } from "../api";
import { Biscuit, Button, Stepper } from "../ui";

/** What the Space Man does to someone in one tap. */
export function QuickEffects({ card: { id: who, backstage } }: { card: Card }) {
  const [metres, setMetres] = useState(6);
  const [damage, setDamage] = useState(2);
  const exposed = !backstage?.in_vacuum;
  return (
    <>
      <div class="row fill">
        <Button onClick={() => send({ do: "biscuit", who })}>
          <Biscuit />
          Biscuit
        </Button>
        <Button
          kind={exposed ? undefined : "good"}
          icon="door"
          onClick={() => send({ do: "vacuum", who, exposed })}
        >
          {exposed ? "Vacuum" : "Give air"}
        </Button>
      </div>
      <div class="row">
        <Button class="grow" icon="down" onClick={() => send({ do: "fall", who, metres })}>
          Fall
        </Button>
        <Stepper label="height" value={metres} min={1} format={(value) => `${value}m`} onChange={setMetres} />
      </div>
      <div class="row">
        <Button class="grow" icon="bolt" onClick={() => send({ do: "hurt", who, damage })}>
          Damage
        </Button>
        <Stepper label="damage" value={damage} min={1} onChange={setDamage} />
      </div>
    </>
  );
}
