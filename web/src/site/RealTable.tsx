import { useEffect } from "preact/hooks";
import { type Command, myCards } from "../api";
import { CardHealth } from "../table/Face";
import { Biscuits, Button, type IconName, toastError } from "../ui";
import { sendAsOwner } from "./holders";

/** At a real table the Space Man rules aloud, and the player marks their own sheet. */
export function RealTableBar() {
  const card = myCards.value.findLast(({ numbers }) => numbers);
  const waiting = card?.approval === "pending" && card.id;
  useEffect(() => {
    if (waiting) sendAsOwner({ do: "approve", who: waiting }).catch(toastError);
  }, [waiting]);
  if (!card?.numbers) return null;
  const { id: who, numbers } = card;
  const key = (icon: IconName, label: string, command: Command, disabled: boolean) => (
    <Button kind="quiet" icon={icon} label={label} disabled={disabled} onClick={() => sendAsOwner(command)} />
  );
  const { health, biscuits, sheet } = numbers;
  // Several taps may be one blow, so only the last Health is lost as damage.
  const lose: Command =
    health > 1 ? { do: "set", who, health: health - 1 } : { do: "hurt", who, damage: 1, armour: false };
  return (
    <div class="site-bar row wrap spread">
      <div class="row tight">
        {key("minus", "Lose 1 Health", lose, card.state !== "ok")}
        <CardHealth card={card} />
        {key(
          "plus",
          "Regain 1 Health",
          { do: "set", who, health: Math.max(1, health + 1), state: "ok" },
          health >= sheet.attributes.skin,
        )}
      </div>
      <div class="row tight">
        {key("minus", "Eat a biscuit", { do: "set", who, biscuits: biscuits - 1 }, !biscuits)}
        {biscuits ? <Biscuits count={biscuits} /> : <span class="small dim">No biscuits</span>}
        {key("plus", "Gain a biscuit", { do: "biscuit", who }, false)}
      </div>
    </div>
  );
}
