import { useEffect } from "preact/hooks";
import { card, isSpaceMan, myCards, view } from "../api";
import { awaited } from "../crew/CrewPanel";
import { storyRunning } from "../story/availability";
import { isShown, showPanel } from "../table/panels";
import { Button } from "../ui";
import { rescueFocus } from "./focus";
import { PlayerIdleDock, SpaceManIdleDock } from "./IdleDock";
import { OfferTile } from "./OfferTile";
import { OpenRolls, owedRoll } from "./OpenRolls";
import { turnOf } from "./offers";
import { SpaceManWaiting, Turn, Waiting } from "./Turn";
import { useTurnAlert } from "./useTurnAlert";
import "./dock.css";

/** What can't wait for a turn: First Aid for the dying, a knock-out, a biscuit's reroll. */
function urgentTiles() {
  const showsWhose = !isSpaceMan.value && myCards.value.filter(({ state }) => state !== "dead").length > 1;
  return view.value.offers.flatMap(({ who, their_turn, offers }) =>
    offers
      .filter(({ group, action, why_not }) =>
        why_not ? action === "confirm_death" : group === "urgent" || action === "pass" || action === "stand",
      )
      .flatMap((offer) =>
        their_turn ? (
          []
        ) : (
          <OfferTile key={`${who} ${offer.action}`} who={who} offer={offer} showsWhose={showsWhose} />
        ),
      ),
  );
}

/** Leads him to the sheets that wait for him, unless he is looking at them or running a fight. */
function AwaitedSheets() {
  const [first, ...others] = awaited();
  if (!first || isShown("crew") || view.value.situation) return null;
  return (
    <div class="row">
      <p class="grow small toned amber">
        {others.length ? `${others.length + 1} sheets await` : `${first.name}'s sheet awaits`} your approval.
      </p>
      <Button icon="crew" onClick={() => showPanel("crew")}>
        Take a look
      </Button>
    </div>
  );
}

function NextAction() {
  const { situation } = view.value;
  const owed = owedRoll();
  const turn = turnOf();
  const holder = card(turn?.who);
  const yourTurn = holder && (isSpaceMan.value ? `${holder.name}'s turn` : "Your turn");
  useTurnAlert(
    owed ? "Your roll" : yourTurn,
    owed?.id ?? (holder && situation?.turn_token),
    !isSpaceMan.value,
  );
  useEffect(rescueFocus);
  const tiles = owed ? [] : urgentTiles();
  const rest = () => {
    if (turn && holder) return <Turn key={situation?.turn_token} offers={turn} holder={holder} />;
    if (isSpaceMan.value)
      return situation ? <SpaceManWaiting key={situation.turn_token} /> : <SpaceManIdleDock />;
    return (
      <>
        <Waiting />
        <PlayerIdleDock calm={!situation && !tiles.length} />
      </>
    );
  };
  return (
    <>
      <AwaitedSheets />
      <OpenRolls />
      {tiles.length > 0 && <div class="grid play-offers">{tiles}</div>}
      {!owed && rest()}
    </>
  );
}

/** The next action: open rolls, and your turn. A story asks its own questions. */
export function Dock() {
  return storyRunning() ? null : <NextAction />;
}
