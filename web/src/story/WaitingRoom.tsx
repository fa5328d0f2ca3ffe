import { api, me, myCards, seat, view } from "../api";
import { makeCrewMember } from "../crew/CrewPanel";
import { Recruit } from "../crew/Recruit";
import { InviteCard } from "../seats/Seats";
import { Face } from "../table/Face";
import { InDock } from "../table/InDock";
import { Button } from "../ui";
import { mayEnlist } from "./availability";
import { alone, livingCrew, pickStory, seatName } from "./current";
import { OwnCrew } from "./OwnCrew";
import { soloTable } from "./open";

function BringYourOwn() {
  return (
    <section class="plate stack">
      <h2>Bring your own</h2>
      <p>Build a Crew Member, or import one from a file. Strangers make the crew up to three.</p>
      <OwnCrew />
      <InDock>
        <div class="story-go stack">
          <Button kind="quiet" onClick={() => pickStory()}>
            Never mind, pick the story
          </Button>
          <Button kind="primary" big onClick={() => api("GET ~/characters/random").then(makeCrewMember)}>
            Build a Crew Member
          </Button>
        </div>
      </InDock>
    </section>
  );
}

/** Before the first story, while friends come aboard, or a player on their own brings a Crew Member. */
export function WaitingRoom({ tv }: { tv?: boolean }) {
  const owner = view.value.seats.find((each) => each.owner)?.name;
  const solo = soloTable.value === seat.table && alone();
  if (!tv && !myCards.value.length && mayEnlist())
    return solo ? (
      <BringYourOwn />
    ) : (
      <>
        <OwnCrew />
        <Recruit />
      </>
    );
  return (
    <section class="plate stack">
      <h2>{solo ? "Welcome aboard" : "Get the crew aboard"}</h2>
      {!solo && (me.value.owner ? <InviteCard /> : <p>{owner} picks the story once everybody is here.</p>)}
      <ul class="stack">
        {livingCrew().map((card) => (
          <li key={card.id} class="row">
            <Face card={card} />
            <p>
              <b>{card.name}</b> {!solo && <span class="dim">{seatName(card.owner ?? "")}</span>}
            </p>
          </li>
        ))}
      </ul>
      <p class="pen">Fewer than three? Strangers make up the numbers.</p>
      {me.value.owner && (
        <InDock>
          <Button class="story-go" kind="primary" big onClick={() => pickStory()}>
            Pick the story
          </Button>
        </InDock>
      )}
    </section>
  );
}
