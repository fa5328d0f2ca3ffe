import { type Ending, isWatcher, type Job, me, send, type VoyageEnd } from "../api";
import { chosenAt, pickStory, story } from "../story/current";
import { BROKEN } from "../story/keepsake/found";
import { useAnnouncedHeading } from "../story/useAnnouncedHeading";
import { edition } from "../table/edition";
import { Button, copy } from "../ui";
import { openBook } from "./book/open";
import { openChair } from "./chair/open";
import { JobTerms } from "./chart/WholeChart";
import { gate, lastGate, voyage } from "./current";
import { Likeness } from "./Likeness";
import { Relics } from "./ShipHistory";
import "./voyage.css";

function Heading({ words }: { words: string }) {
  return (
    <h2 class="toned" tabIndex={-1} ref={useAnnouncedHeading(`${words}.`)}>
      {words}
    </h2>
  );
}

/** At the foot of the page, like an option, so that nobody is hurried past the ending. */
function Onward() {
  const { next, leg } = voyage();
  const sailOn = () => {
    chosenAt.value = Date.now();
    return send({ do: "sail_on", leg });
  };
  if (isWatcher.value) return null;
  return (
    <div class="stack tight">
      <Button kind="primary" big onClick={sailOn}>
        {next === "port" ? `Put in at ${lastGate()?.name}` : "Cast off"}
      </Button>
      {me.value.owner && !edition.site && (
        <Button kind="quiet" icon="swap" onClick={openChair}>
          Let a person run the next episode
        </Button>
      )}
    </div>
  );
}

function CastingOff({ job }: { job: Job }) {
  const { chapters, next } = voyage();
  return (
    <section class="stack" aria-label="Casting off">
      <div class="plate lit amber stack tight">
        <p class="label">{next === "finale" ? "The last episode" : `Episode ${chapters.length + 1}`}</p>
        <Heading words={`Bound for ${gate(job.to)?.name}`} />
        <JobTerms job={job} />
      </div>
      <Onward />
    </section>
  );
}

function EpisodeEnding({ ending: { title, won } }: { ending: Ending }) {
  const { chapters, relics } = voyage();
  const left = relics.filter(({ fresh }) => fresh);
  return (
    <section class="stack" aria-label="The end of the episode">
      <div class={`plate lit stack ${won ? "teal" : "red"}`}>
        <div class="stack tight centred">
          <p class="label">{story().billing.title}</p>
          <Heading words={`Episode ${chapters.length}: ${won ? "won" : "lost"}`} />
          <p class="tape">{title}</p>
        </div>
        {left.length > 0 && <h3 class="ruled">It leaves you with</h3>}
        <Relics relics={left} />
      </div>
      <p class="dim small">Everything is saved, so this is a good place to stop for the night.</p>
      <Onward />
    </section>
  );
}

function TheEnd({ end: { title, won, seed, survivors } }: { end: VoyageEnd }) {
  const dead = voyage().crew.filter(({ alive }) => !alive);
  return (
    <section class={`plate lit stack ${won ? "teal" : "red"}`} aria-label="The end of the voyage">
      <div class="stack tight centred voyage-verdict">
        <Heading words={won ? "The voyage is won" : "The voyage is lost"} />
        <p class="tape">{title}</p>
      </div>
      <ul class="stack">
        {survivors.map((each) => (
          <li key={each.name} class="row">
            <Likeness of={each} />
            <p>
              <b>{each.name}</b> {each.fate}.
            </p>
          </li>
        ))}
        {dead.map(({ name, likeness }) => (
          <li key={name} class="row dim">
            <Likeness of={likeness} dead />
            <p>
              <b>{name}</b> did not come home.
            </p>
          </li>
        ))}
      </ul>
      <p class="row">
        <span class="label">Seed</span> <span class="readout">{seed}</span>
        {!isWatcher.value && (
          <Button kind="quiet" icon="copy" label="Copy seed" onClick={() => copy(`${seed}`)} />
        )}
      </p>
      {!isWatcher.value && (
        <>
          <Button kind="primary" big icon="book" onClick={openBook}>
            Read the season's log
          </Button>
          <Button onClick={() => pickStory()}>Play again</Button>
        </>
      )}
      {edition.site && <edition.site.Challenge />}
    </section>
  );
}

/** At the foot of the story's pages, once a port, an episode or the whole voyage has ended. */
export function LegEnding({ ending }: { ending: Ending }) {
  const { end, bound } = voyage();
  if (end) return <TheEnd end={end} />;
  if (ending.id === BROKEN)
    return (
      <>
        <p class="notice red prose" role="alert">
          {ending.title} The voyage carries on from the last port.
        </p>
        <Onward />
      </>
    );
  return bound ? <CastingOff job={bound} /> : <EpisodeEnding ending={ending} />;
}
