import { isWatcher, view } from "../api";
import { InDock } from "../table/InDock";
import { isShown } from "../table/panels";
import { Button } from "../ui";
import { Ballots } from "./Ballots";
import { Briefing } from "./Briefing";
import { Cases, openCases, unreadClues } from "./Cases";
import { Choices } from "./Choices";
import { choose, deckHere, pickStory, story } from "./current";
import { DeckPlan } from "./DeckPlan";
import { Ending, verdictOf } from "./Ending";
import { openImprovising } from "./Improvising";
import { Pages } from "./Pages";
import { openPeople } from "./PeopleSheet";
import { openShip } from "./ShipSheet";
import { StatusBar } from "./StatusBar";
import { WaitingRoom } from "./WaitingRoom";
import "./story.css";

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
        {ending && !isWatcher.value && (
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
