import { type Card, card, isSpaceMan, myCards, type Offer, type Offers, send, view } from "../api";
import { Face } from "../table/Face";

import { Button, classes } from "../ui";
import { openActions } from "./ActionsSheet";
import { openCall } from "./CallSheet";
import { countdown } from "./CastCard";
import { OfferTile } from "./OfferTile";

/** The offers that the dock shows on a turn: the urgent ones, then the likeliest attacks or else the move. */
function likeliestOffers({ offers, acted }: Offers, { melee }: Card): Offer[] {
  const open = offers.filter((offer) => !offer.why_not);
  const attacks = open.filter(({ group }) => group === "attack");
  const pin = attacks.filter(({ action }) => action === "pin");
  // After a blow in melee, a stray tap must not walk into free attacks.
  const restless = !attacks.length && !(acted && melee.length);
  const moves = open.filter(({ action }) => action === "stand" || (action === "move" && restless));
  const urgent = open.filter(({ group }) => group === "urgent");
  const likeliest = new Set([...urgent, ...pin, ...moves, ...attacks]);
  return [...likeliest].slice(0, Math.max(urgent.length + 1, 2));
}

export function Turn({ offers, holder }: { offers: Offers; holder: Card }) {
  const { who, acted, metres_left: metres } = offers;
  const end = offers.offers.find(({ action }) => action === "end_turn")?.choices[0];
  const tiles = likeliestOffers(offers, holder);
  const spent = acted || !tiles.length;
  const move = metres ? `${Math.floor(metres * 10) / 10} m to move` : "move used";
  const held = holder.badges.some(({ kind }) => kind === "held");
  const left = [acted ? "Action used" : "One action", held ? "held fast" : move];
  return (
    <section class="stack play-turn" aria-label="Turn">
      <div class="play-banner row amber">
        <Face card={holder} size="2.6rem" />
        <div class="grow">
          <h2>{isSpaceMan.value ? `${holder.name}'s turn` : "Your turn"}</h2>
          <p class="small">
            {!isSpaceMan.value && `${holder.name} · `}
            {end?.why_not ?? (holder.state === "ok" ? left.join(", ") : holder.badges[0]?.text)}
          </p>
        </div>
        {isSpaceMan.value && <Button icon="die" label="Ask for a roll" onClick={() => openCall()} />}
      </div>
      {tiles.length > 0 && (
        <div class="grid play-offers">
          {tiles.map((offer) => (
            <OfferTile key={offer.action} who={who} offer={offer} />
          ))}
        </div>
      )}
      <div class="row play-go">
        <Button icon="menu" class={classes(!spent && "grow")} onClick={() => openActions(who)}>
          All actions
        </Button>
        <Button
          kind={spent ? "primary" : undefined}
          big={spent}
          icon="check"
          class="grow"
          data-next
          disabled={!end || (!!end.why_not && !isSpaceMan.value)}
          onClick={() => end && send(end.command)}
        >
          End turn
        </Button>
      </div>
    </section>
  );
}

/** The Space Man's dock while a player has the turn, or nobody has. */
export function SpaceManWaiting() {
  const { turn, turn_token: during } = view.value.situation ?? {};
  const holder = card(turn);
  const endTurn = () => send({ do: "end_turn", during: during || undefined });
  return (
    <section class="row wrap" aria-label="Turn">
      {holder && <Face card={holder} size="2.4rem" />}
      <p class="play-waiting">
        <b>{holder ? `${holder.name}'s turn` : "Nobody can act"}</b>
      </p>
      <div class="row play-refereeing">
        <Button icon="die" label="Ask for a roll" onClick={() => openCall()} />
        {holder && (
          <Button class="grow" onClick={() => openActions(holder.id)}>
            Act for them
          </Button>
        )}
        <Button class="grow" onClick={endTurn}>
          {holder ? "End their turn" : "Let a round pass"}
        </Button>
      </div>
    </section>
  );
}

/** For a player in a fight: whose turn it is, and how long they have to wait. */
export function Waiting() {
  const { situation } = view.value;
  if (!situation) return null;
  const { order, turn, stalled } = situation;
  const holder = card(turn);
  const after = order.indexOf(turn ?? "") + 1;
  const coming = [...order.slice(after), ...order.slice(0, after)].map(card);
  const next = holder && coming.find((one) => one?.state === "ok");
  const own = myCards.value.find(({ id, state }) => order.includes(id) && state !== "dead");
  const dying = own && countdown(own, "you");
  const wait = own?.state === "waking" ? "You'll miss a turn, waking" : next?.mine ? "You're next" : "";
  const news = dying ? `You're ${dying.toLowerCase()}` : own ? wait : "You're not in this fight";
  return (
    <p class="row small">
      {holder && <Face card={holder} size="1.6rem" />}
      <b>{holder ? `${holder.name}'s turn` : stalled ? "Nobody can act" : "Waiting for the Space Man"}</b>
      <span class={`toned ${dying ? "red" : "amber"}`}>{news}</span>
    </p>
  );
}
