import { createPortal } from "preact";
import { type Chapter, view } from "../../api";
import freighter from "../../look/freighter.svg";
import { Button, capital, plural, Sheet } from "../../ui";
import { Chart } from "../chart/Chart";
import { gate, lastGate, voyage } from "../current";
import { Likeness } from "../Likeness";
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
        {voyage().crew.map(({ name, likeness, alive, wants }) => (
          <li key={name}>
            <Likeness of={likeness} dead={!alive} size="5.5em" />
            <b>{name}</b>
            <span>
              {wants && `Wanted ${wants}.`} {!alive && "Died on the way."}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

const paragraphs = (lines: string[]) => lines.map((line, index) => <p key={index}>{line}</p>);

/** `closing` is left out of the last chapter of a finished voyage, since it is the afterword. */
function Episode({ chapter, number, closes }: { chapter: Chapter; number: number; closes: boolean }) {
  const { title, gate, log, outcome, closing } = chapter;
  return (
    <section>
      <p class="book-over">
        Chapter {number} · to {gate}
      </p>
      <h3>{title}</h3>
      {log.map(({ when, text }, index) => (
        <p key={index} class="book-entry">
          <span>{when !== log[index - 1]?.when && when}</span> <span>{text}</span>
        </p>
      ))}
      {!log.length && !closing.length && <p>Nobody kept the log on this run.</p>}
      <h4 class="book-hand">{outcome}</h4>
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
