import { me, myCards, view } from "../api";
import { Recruit } from "../crew/Recruit";
import { InviteCard } from "../seats/Seats";
import { Face } from "../table/Face";
import { InDock } from "../table/InDock";
import { isShown } from "../table/panels";
import { Button } from "../ui";
import { Ballots } from "./Ballots";
import { Briefing } from "./Briefing";
import { Cases, openCases, unreadClues } from "./Cases";
import { Choices } from "./Choices";
import { choose, deckHere, livingCrew, pickStory, seatName, story } from "./current";
import { DeckPlan } from "./DeckPlan";
import { Ending, verdictOf } from "./Ending";
import { openImprovising } from "./Improvising";
import { Pages } from "./Pages";
import { openPeople } from "./PeopleSheet";
import { openShip } from "./ShipSheet";
import { StatusBar } from "./StatusBar";
import "./story.css";

/** Before the first story, while friends come aboard. */
function WaitingRoom({ tv }: { tv?: boolean }) {
  const owner = view.value.seats.find((seat) => seat.owner)?.name;
  if (!tv && !myCards.value.length) return <Recruit />;
  return (
    <section class="plate stack">
      <h2>Get the crew aboard</h2>
      {me.value.owner ? <InviteCard /> : <p>{owner} picks the story once everybody is here.</p>}
      <ul class="stack">
        {livingCrew().map((card) => (
          <li key={card.id} class="row">
            <Face card={card} />
            <p>
              <b>{card.name}</b> <span class="dim">{seatName(card.owner ?? "")}</span>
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

function StoryButtons() {
  const { prompt, cases, people, ending } = story();
  const unread = unreadClues();
  return (
    <div class="story-keys">
      <Button kind="quiet" icon="map" onClick={openShip}>
        Ship
      </Button>
      {cases.length > 0 && (
        <Button kind="quiet" icon="search" onClick={openCases}>
          Clues {unread > 0 && <span class="count">{unread}</span>}
        </Button>
      )}
      {people.length > 0 && (
        <Button kind="quiet" icon="team" onClick={openPeople}>
          People
        </Button>
      )}
      {!ending && (
        <Button kind="quiet" icon="pen" disabled={prompt?.improvise == null} onClick={openImprovising}>
          Improvise
        </Button>
      )}
    </div>
  );
}

function NextAction() {
  const { prompt, ending } = story();
  const first = prompt?.kind === "opening" && prompt.options[0];
  return (
    <InDock>
      <div class="story-dock stack tight">
        <Ballots />
        {first && (
          <Button kind="primary" big onClick={() => choose(prompt, first.id)}>
            {first.label}
          </Button>
        )}
        {ending && (
          <p class={`notice ${ending.won ? "teal" : "red"}`}>
            <b>{verdictOf(ending)}.</b> {ending.title}.
          </p>
        )}
        {ending && me.value.owner && (
          <Button kind="primary" big onClick={() => pickStory()}>
            {ending.survivors.length ? "Carry on with the survivors" : "Try a new crew"}
          </Button>
        )}
        <StoryButtons />
      </div>
    </InDock>
  );
}

/** Takes the stage at a table whose Space Man is automatic. */
export function StoryScreen({ tv }: { tv?: boolean }) {
  if (!view.value.story) return <WaitingRoom tv={tv} />;
  const { prompt, ending } = story();
  const deck = deckHere();
  return (
    <div class="story">
      <StatusBar deck={deck} />
      <Pages>
        <div class="story-view" aria-hidden="true">
          {deck && !tv && <DeckPlan deck={deck} thumbnail />}
        </div>
        {prompt?.kind === "opening" ? <Briefing /> : prompt && <Choices key={prompt.id} prompt={prompt} />}
        {ending && <Ending ending={ending} />}
      </Pages>
      {tv ? (
        <aside class="story-wall stack">
          {deck && <DeckPlan deck={deck} />}
          <div class="stack">
            <Ballots />
            <Cases cluesOnly />
          </div>
        </aside>
      ) : (
        isShown("stage") && <NextAction />
      )}
    </div>
  );
}
