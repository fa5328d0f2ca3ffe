import { createPortal } from "preact";
import { type Chapter, type JournalEntry, view } from "../../api";
import freighter from "../../look/freighter.svg";
import { Button, capital, plural, Sheet } from "../../ui";
import { Chart } from "../chart/Chart";
import { gate, lastGate, voyage } from "../current";
import { Likeness } from "../Likeness";
import { ShipHistory } from "../ShipHistory";
import "../voyage.css";
import "./book.css";

function TitlePage() {
  const { ship, path, chapters, end } = voyage();
  return (
    <section class="book-title">
      <p class="book-over">The log of</p>
      <h2>{capital(ship)}</h2>
      <img src={freighter} alt="" />
      <p>
        From {gate(path[0])?.name} to {lastGate()?.name}, in {plural(chapters.length, "episode")}
        {!end && " so far"}
      </p>
      <p class="book-hand">Any resemblance to competence is accidental.</p>
    </section>
  );
}

function TheCrew() {
  return (
    <section>
      <h3>The crew</h3>
      <ul class="book-crew">
        {voyage().crew.map(({ name, likeness, alive, wants, remembers }) => (
          <li key={name}>
            <Likeness of={likeness} dead={!alive} size="7em" />
            <b>{name}</b>
            <span>
              {wants && `Wanted ${wants}.`} {!alive && "Died on the way."}
            </span>
            {remembers.length > 0 && <span class="book-hand">“{remembers.at(-1)}”</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

const paragraphs = (lines: string[]) => lines.map((line, index) => <p key={index}>{line}</p>);

/** What was logged at one time is one paragraph. The outcome has a heading of its own. */
function entries({ log, outcome }: Chapter): JournalEntry[] {
  const found: JournalEntry[] = [];
  for (const { when, text } of log.filter((each) => each.text !== `${outcome}.`)) {
    const last = found.at(-1);
    if (last?.when === when) last.text += ` ${text}`;
    else found.push({ when, text });
  }
  return found;
}

/** The last chapter of a finished voyage doesn't close, since its ending is the afterword. */
function Episode({ chapter, number, closes }: { chapter: Chapter; number: number; closes: boolean }) {
  const { title, gate, log, outcome, closing } = chapter;
  return (
    <section class="book-chapter">
      <p class="book-over">
        Chapter {number} · to {gate}
      </p>
      <h3>{title}</h3>
      {entries(chapter).map(({ when, text }, index) => (
        <p key={index} class="book-entry">
          <span>{when}</span> <span>{text}</span>
        </p>
      ))}
      {!log.length && !closing.length && <p>Nobody kept the log on this run.</p>}
      {closes && <h4 class="book-hand">{outcome}</h4>}
      {closes && paragraphs(closing)}
    </section>
  );
}

function Book() {
  const { chapters, end } = voyage();
  return (
    <article class="book">
      <TitlePage />
      <TheCrew />
      <section>
        <h3>The way we came</h3>
        <Chart framing="upright" />
      </section>
      <section>
        <h3>What it did to the ship</h3>
        <ShipHistory />
      </section>
      {chapters.map((chapter, index) => (
        <Episode
          key={index}
          chapter={chapter}
          number={index + 1}
          closes={!end || index + 1 < chapters.length}
        />
      ))}
      {end ? (
        <section>
          <p class="book-over">Afterword</p>
          <h3>What became of everyone</h3>
          <h4 class="book-hand">{end.title}</h4>
          {paragraphs(chapters.at(-1)?.closing ?? [])}
          <p class="book-colophon">Drifting Through Space · seed {end.seed}</p>
        </section>
      ) : (
        <p class="book-hand book-colophon">To be continued, funds permitting.</p>
      )}
    </article>
  );
}

export function BookSheet({ close }: { close: () => void }) {
  if (!view.value.voyage) return null;
  const footer = (
    <Button kind="primary" icon="print" onClick={() => print()}>
      Print, or save as a PDF
    </Button>
  );
  return (
    <>
      <Sheet title="The season's log" onClose={close} footer={footer}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div tabIndex={0}>
          <Book />
        </div>
      </Sheet>
      {/* A dialog prints as one clipped page, so the printer gets a copy of its own. */}
      {createPortal(
        <div class="book-printed">
          <Book />
        </div>,
        document.body,
      )}
    </>
  );
}
