import { useState } from "preact/hooks";
import { type Card, isSpaceMan, myCards, type Offer, send, useQuery, view } from "../api";
import { Button, Choice, openSheet, percent, Sheet } from "../ui";

/** Nobody plans a day ahead to hit a friend, and a stray tap must not. */
function withoutFriendlyFire(offer: Offer): Offer[] {
  const harmful = offer.group === "attack" || offer.group === "tactic";
  const choices = offer.choices.filter(({ target, at_foe }) => !harmful || !target || at_foe);
  return choices.length ? [{ ...offer, choices }] : [];
}

function OrderSheet({ card, close }: { card: Card; close: () => void }) {
  const [specialty, setSpecialty] = useState("");
  const { answer, error } = useQuery("GET ~/orders", { query: { who: card.id } }, view.value.cast);
  const specialties = card.numbers?.sheet.specialties ?? [];
  const leave = async (choice: Offer["choices"][number]) => {
    // The server made the command, so its fields need no checking here.
    const command = choice.command as object as Record<string, never>;
    if (await send({ do: "leave_order", who: card.id, command, specialty: specialty || null })) close();
  };
  return (
    <Sheet title={`An order for ${card.name}`} onClose={close}>
      <p class="dim small">
        It is carried out when the turn comes, and ends it. If it makes no sense by then, the turn is yours.
      </p>
      {specialties.length > 0 && (
        <Choice
          label="Specialty"
          value={specialty}
          options={[["", "None"], ...specialties.map((each) => [each, each] as const)]}
          onChange={setSpecialty}
        />
      )}
      {error && <p class="notice red">{error}</p>}
      {answer?.flatMap(withoutFriendlyFire).map((offer) => (
        <fieldset key={offer.action}>
          <legend class="label">{offer.label}</legend>
          <div class="row tight wrap">
            {offer.choices.map((choice, place) => (
              <Button key={place} onClick={() => leave(choice)}>
                {choice.label || offer.label}
                {choice.chance !== null && !specialty && (
                  <span class="dim small">{percent(choice.chance)}</span>
                )}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </Sheet>
  );
}

function OrderFor({ card, named }: { card: Card; named: boolean }) {
  const order = view.value.orders.find(({ who }) => who === card.id);
  const open = () => openSheet((close) => <OrderSheet card={card} close={close} />);
  if (!order)
    return view.value.deadline_seconds ? (
      <Button icon="pen" onClick={open}>
        Leave an order{named && ` for ${card.name}`}
      </Button>
    ) : null;
  return (
    <div class="row tight small">
      <p class="grow">
        {card.name}'s order: <b class="toned teal">{order.label}</b>
      </p>
      <Button kind="quiet" onClick={() => send({ do: "leave_order", who: card.id, command: null })}>
        Take back
      </Button>
    </div>
  );
}

/** For each of a player's characters who has a turn coming, unless one of them has it now. */
export function Orders() {
  const { situation } = view.value;
  if (!situation || situation.turn_token || isSpaceMan.value || view.value.story?.prompt) return null;
  const fighters = myCards.value.filter(({ id, state }) => state === "ok" && situation.order.includes(id));
  return fighters.map((card) => <OrderFor key={card.id} card={card} named={fighters.length > 1} />);
}
