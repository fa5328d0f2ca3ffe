import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { entries, isFresh, isWatcher, type Line } from "../api";
import { LogLine } from "../log/LogLine";
import { Button, Icon } from "../ui";
import { inVoyage } from "../voyage/current";
import { story } from "./current";
import { ToldEvidence } from "./scenes/Evidence";
import { Speech } from "./scenes/Speech";
import { useReadingPlace } from "./useReadingPlace";

const PASSAGES_KEPT = 8;

interface Told {
  key: string;
  line: Line;
  fresh: boolean;
}

const belongs = (line: Line) => !line.speaker && (line.tone !== "quiet" || line.what === "story_change");

/** The story's latest passages, oldest first. Each choice starts one, and so does a new story. */
function passages(): Told[][] {
  let found: Told[][] = [[]];
  for (const entry of entries.value)
    entry.lines.forEach((line, index) => {
      // A voyage reads on from leg to leg, as one friend may carry on while another is still at the ending.
      if (line.what === "story_begins") found = inVoyage() ? [...found, []] : [[]];
      if (line.what === "story_chosen") found.push([]);
      if (belongs(line)) found.at(-1)?.push({ key: `${entry.id} ${index}`, line, fresh: isFresh(entry) });
    });
  // A passage appears with its first line, since only new lines move the reading place.
  return found.filter((passage, index) => passage.length || !index).slice(-PASSAGES_KEPT);
}

function drawLine(line: Line, tumble: boolean) {
  if (line.voice) return <Speech voice={line.voice} who={line.who} />;
  if (line.page) return <ToldEvidence page={line.page} />;
  switch (line.what) {
    case "story_heading":
      return <h2 class="ruled">{line.text}</h2>;
    case "story_chosen":
      return <p class="pen">{line.text}</p>;
    case "story_prose":
      return <p class="story-prose">{line.text}</p>;
    case "story_change":
      return <p class="story-change mono">{line.text}</p>;
    case "story_clue":
      return (
        <p class="story-clue">
          <Icon name="search" /> <b>Clue.</b> {line.text}
        </p>
      );
    default:
      return <LogLine line={line} tumble={tumble} />;
  }
}

function Words({ line, fresh }: Told) {
  const tumble = useRef(fresh).current;
  return useMemo(() => drawLine(line, tumble), [line]);
}

/** In a private scene, the first line of the passage that the others can't read. */
function firstPrivate(passage: Told[] = []): Told | undefined {
  if (story().prompt?.apart !== "private") return;
  return passage[passage.findLastIndex(({ line }) => !line.private) + 1];
}

/** Opens at the newest passage, with `children` at its foot. Earlier ones are a scroll above. */
export function Pages({ children }: { children: ComponentChildren }) {
  const told = passages();
  const { scroller, more, behind, catchUp, measure, turnPage } = useReadingPlace(told);
  const privateFrom = firstPrivate(told.at(-1));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="story-pages" aria-label="The story" tabIndex={0} ref={scroller} onScroll={measure}>
        {told.map((passage, index) => {
          const now = index === told.length - 1;
          return (
            <div
              key={passage[0]?.key}
              class={now ? "story-page now" : "story-page"}
              inert={!now || undefined}
            >
              {passage.map((each) =>
                each === privateFrom ? (
                  <div class="story-private blue" key={each.key}>
                    <Words {...each} />
                  </div>
                ) : (
                  <Words {...each} key={each.key} />
                ),
              )}
              {now && children}
            </div>
          );
        })}
      </section>
      {more && !isWatcher.value && (
        <Button class="story-more" kind="quiet" icon="down" tabIndex={-1} onClick={turnPage}>
          More
        </Button>
      )}
      {behind && !isWatcher.value && (
        <Button class="story-latest" tabIndex={-1} onClick={catchUp}>
          Skip to now
        </Button>
      )}
    </>
  );
}
