import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { entries, isFresh, isWatcher, type Line } from "../api";
import { LogLine } from "../log/LogLine";
import { Button, Icon } from "../ui";
import { story } from "./current";

const PASSAGES_KEPT = 8;
/** Nobody scrolls a television, so it turns its own pages. */
const READING_MS = 10_000;
/** Less than this below the fold is part of something that can already be seen. */
const WORTH_SCROLLING_PX = 64;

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
      if (line.what === "story_begins") found = [[]];
      if (line.what === "story_chosen") found.push([]);
      if (belongs(line)) found.at(-1)?.push({ key: `${entry.id} ${index}`, line, fresh: isFresh(entry) });
    });
  return found.slice(-PASSAGES_KEPT);
}

function Words({ line, fresh }: Told) {
  const tumble = useRef(fresh).current;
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

/** Opens at the newest passage, with `children` at its foot. Earlier ones are a scroll above. */
export function Pages({ children }: { children: ComponentChildren }) {
  const told = passages();
  const scroller = useRef<HTMLElement>(null);
  const newest = told.at(-1)?.[0]?.key;
  useLayoutEffect(() => {
    const page = scroller.current?.lastElementChild as HTMLElement;
    scroller.current?.scrollTo(0, page.offsetTop);
  }, [newest]);
  // The oracle's answer, and the like, is added to the page of the open situation, which may be a long one.
  const prompt = story().prompt?.id;
  const asked = useRef<[page: string | undefined, lines: number] | null>(null);
  useLayoutEffect(() => {
    if (!prompt) return;
    const pages = scroller.current as HTMLElement;
    const page = pages.lastElementChild as HTMLElement;
    const added = asked.current && asked.current[0] === newest && page.children[asked.current[1]];
    if (added instanceof HTMLElement)
      pages.scrollTo(0, Math.max(page.offsetTop, added.offsetTop - pages.clientHeight / 2));
    asked.current = [newest, told.at(-1)?.length ?? 0];
  }, [prompt]);
  const [more, setMore] = useState(false);
  const measure = () => {
    const { scrollHeight, scrollTop, clientHeight } = scroller.current as HTMLElement;
    setMore(scrollHeight - scrollTop - clientHeight > WORTH_SCROLLING_PX);
  };
  useEffect(measure);
  const turnPage = () =>
    scroller.current?.scrollBy(0, scroller.current.clientHeight - 2 * WORTH_SCROLLING_PX);
  useEffect(() => {
    if (!more || !isWatcher.value) return;
    const timer = setInterval(turnPage, READING_MS);
    return () => clearInterval(timer);
  }, [more, newest]);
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
              {passage.map((each) => (
                <Words {...each} key={each.key} />
              ))}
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
    </>
  );
}
