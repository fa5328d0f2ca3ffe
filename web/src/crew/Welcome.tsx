import { useEffect } from "preact/hooks";
import { isSpaceMan, me, myCards, onEntry, seat, view } from "../api";
import { InviteCard } from "../seats/Seats";
import { storyRunning } from "../story/availability";
import { Button, lazy, stored } from "../ui";
import { Approval } from "./Approval";
import { Recruit } from "./Recruit";

const AdventureOffer = lazy(async () => (await import("../adventures/AdventureOffer")).AdventureOffer);

/** The tables at which this browser has put the invite away. */
const settled = stored<string[]>("settled", []);
const settle = () => (settled.value = [...settled.peek(), seat.table]);
/** And those at which it has declined an adventure. */
const declined = stored<string[]>("declined", []);
const decline = () => (declined.value = [...declined.peek(), seat.table]);

const players = () => view.value.seats.filter(({ role }) => role === "player");

function Boarding() {
  const aboard = players().map(({ name }) => name);
  // A scene that is staged for somebody needs the room. One that is staged for nobody leaves them time to join.
  useEffect(
    () => onEntry(({ lines }) => lines.some(({ what }) => what === "staged") && players().length && settle()),
    [],
  );
  return (
    <section class="welcome plate stack" aria-label="Invite">
      <div class="row spread">
        <h2>Get the crew aboard</h2>
        <Button kind="quiet" icon="close" label="Put the invite away" onClick={settle} />
      </div>
      <InviteCard />
      <p class="pen">
        {aboard.length ? `Aboard so far: ${aboard.join(", ")}.` : "Phones out. Point them at the square."}
      </p>
    </section>
  );
}

/** A new table needs something to play, and somebody to play it. */
function FirstSteps() {
  const playing = !!view.value.situation || view.value.rolls.length > 0;
  const [invites, offers] = [settled, declined].map((tables) => !tables.value.includes(seat.table));
  useEffect(() => {
    if (playing && invites) settle();
    if (playing && offers) decline();
  }, [playing]);
  if (playing) return null;
  return (
    <>
      {offers && !view.value.editions.pages && <AdventureOffer onDecline={decline} />}
      {invites && <Boarding />}
    </>
  );
}

/** Above the stage: whatever must happen before this seat can play. */
export function Welcome() {
  if (storyRunning()) return null;
  if (isSpaceMan.value) return me.value.owner ? <FirstSteps /> : null;
  if (myCards.value.every(({ state }) => state === "dead")) {
    const fallen = myCards.value.find((card) => card.may_be_spared);
    if (!fallen) return <Recruit />;
    return (
      <p class="notice" role="status">
        {fallen.name} may yet be knocked out instead. You will know when this turn ends.
      </p>
    );
  }
  // In a fight, only a sheet that needs mending is worth the room.
  const shown = myCards.value.filter(({ approval }) => approval === "returned" || !view.value.situation);
  return (
    <>
      {shown.map((card) => (
        <Approval key={card.id} card={card} />
      ))}
    </>
  );
}
