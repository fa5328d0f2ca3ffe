import { type Deck, type Ending as Finish, isWatcher, once, type Prompt, view } from "../api";
import { InDock } from "../table/InDock";
import { isShown } from "../table/panels";
import { Button, classes } from "../ui";
import { ChartTable, useAtChartTable } from "../voyage/chart/ChartTable";
import { inPort, inVoyage, voyageUnderWay } from "../voyage/current";
import { LegEnding } from "../voyage/LegEnding";
import { openLaunch } from "../voyage/launch/open";
import { CarryOn, voyagesUnderWay } from "../voyage/launch/VoyageOffer";
import { openVoyage } from "../voyage/open";
import { Ballots } from "./Ballots";
import { Briefing } from "./Briefing";
import { Cases, openCases, unreadClues } from "./Cases";
import { Choices } from "./Choices";
import { choose, deckHere, inScenes, latestStory, pickStory, questionId, story } from "./current";
import { DeckPlan } from "./DeckPlan";
import { Ending, verdictOf } from "./Ending";
import { openImprovising } from "./Improvising";
import { JoinCrewNotice } from "./JoinCrewNotice";
import { Pages } from "./Pages";
import { openPeople } from "./PeopleSheet";
import { openShip } from "./ShipSheet";
import { StatusBar } from "./StatusBar";
import { openNotebook, unreadPages } from "./scenes/Notebook";
import { SceneChoices } from "./scenes/SceneChoices";
import { SceneStage } from "./scenes/SceneStage";
import { Waiting } from "./scenes/Waiting";
import { WaitingRoom } from "./WaitingRoom";
import "./story.css";

function StoryButtons() {
  const { prompt, cases, evidence, people, roles, ending } = story();
  const unread = unreadClues() + unreadPages().length;
  const ashore = inVoyage() && (inPort() || !!ending);
  const hasNotebook = inScenes() || evidence.length > 0;
  return (
    <div class="story-keys">
      {inVoyage() && (
        <Button kind="quiet" icon="map" onClick={() => openVoyage()}>
          Chart
        </Button>
      )}
      <Button
        kind="quiet"
        icon={inVoyage() ? "ship" : "map"}
        onClick={ashore ? () => openVoyage("ship") : openShip}
      >
        Ship
      </Button>
      {(hasNotebook || cases.length > 0) && (
        <Button
          kind="quiet"
          icon={hasNotebook ? "journal" : "search"}
          onClick={hasNotebook ? openNotebook : openCases}
        >
          {hasNotebook ? "Notebook" : "Clues"} {unread > 0 && <span class="count">{unread}</span>}
        </Button>
      )}
      {people.length + roles.length > 0 && (
        <Button kind="quiet" icon="team" onClick={ashore ? () => openVoyage("crew") : openPeople}>
          People
        </Button>
      )}
      {!ending && !inScenes() && !prompt?.scene && (
        <Button kind="quiet" icon="pen" disabled={prompt?.improvise == null} onClick={openImprovising}>
          Improvise
        </Button>
      )}
    </div>
  );
}

function AfterAStory({ ending }: { ending: Finish }) {
  const [waiting] = voyagesUnderWay();
  const begin = () => openLaunch((body) => once("POST ~/voyage", { body }));
  return (
    <>
      {waiting ? (
        <CarryOn voyage={waiting} />
      ) : (
        <Button kind="primary" big onClick={begin}>
          Begin a voyage
        </Button>
      )}
      <Button onClick={() => pickStory()}>
        {ending.survivors.length ? "Another story, with the survivors" : "Another story, with a new crew"}
      </Button>
    </>
  );
}

function NextAction() {
  const { prompt, ending } = story();
  const first = prompt?.kind === "opening" && prompt.options[0];
  return (
    <InDock>
      <div class="story-dock stack tight">
        {prompt && !first && <JoinCrewNotice />}
        <Ballots />
        {first && (
          <Button kind="primary" big onClick={() => choose(prompt, first.id)}>
            {first.label}
          </Button>
        )}
        {ending && !inScenes() && (
          <p class={`notice ${ending.won ? "teal" : "red"}`}>
            <b>{verdictOf(ending)}.</b> {ending.title}.
          </p>
        )}
        {ending && !isWatcher.value && !inVoyage() && <AfterAStory ending={ending} />}
        <StoryButtons />
      </div>
    </InDock>
  );
}

function Question({ prompt }: { prompt: Prompt }) {
  if (prompt.kind === "opening") return <Briefing />;
  if (prompt.kind === "waiting") return <Waiting prompt={prompt} />;
  const Options = prompt.scene ? SceneChoices : Choices;
  return <Options key={questionId(prompt)} prompt={prompt} />;
}

function Wall({ deck }: { deck?: Deck }) {
  return (
    <aside class="story-wall stack">
      {deck && <DeckPlan deck={deck} />}
      <div class="stack">
        <Ballots />
        <Cases cluesOnly />
      </div>
    </aside>
  );
}

function Stage({ tv }: { tv?: boolean }) {
  return useAtChartTable() ? <ChartTable tv={tv} /> : <SceneStage tv={tv} />;
}

/** Takes the stage at a table whose Space Man is automatic. */
export function StoryScreen({ tv }: { tv?: boolean }) {
  if (!view.value.story && !voyageUnderWay()) return <WaitingRoom tv={tv} />;
  if (!latestStory()) return null;
  const { prompt, ending } = story();
  const deck = deckHere();
  const staged = inScenes();
  return (
    <div class={classes("story", staged && "in-scenes")}>
      {staged ? <Stage tv={tv} /> : <StatusBar deck={deck} />}
      <Pages>
        <div class="story-view" aria-hidden="true">
          {deck && !tv && !staged && <DeckPlan deck={deck} thumbnail />}
        </div>
        {prompt && <Question prompt={prompt} />}
        {ending && (inVoyage() ? <LegEnding ending={ending} /> : <Ending ending={ending} />)}
      </Pages>
      {tv ? !staged && <Wall deck={deck} /> : isShown("stage") && <NextAction />}
    </div>
  );
}
