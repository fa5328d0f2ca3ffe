import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isWatcher, type Line } from "../api";
import { isShown } from "../table/panels";
import { chosenAt, inScenes } from "./current";

/** Nobody scrolls a television, so it turns its own pages. */
const TELEVISION_PAGE_MS = 10_000;
/** A brisk reader's pace. */
const MS_A_LETTER = 35;
/** Less than this below the fold is part of something that can already be seen. */
const WORTH_SCROLLING_PX = 64;

type Passage = { key: string; line: Line }[];

/** The scroller has an element for each passage, which starts with one for each of its lines. */
const drawn = (scroller: HTMLElement, passages: Passage[]) =>
  passages.flatMap((passage, place) => {
    const page = scroller.children[place] as HTMLElement;
    return passage.map((told, index) => ({ ...told, page, element: page.children[index] as HTMLElement }));
  });

/** Turns to new lines as they come, unless that would take a player past some that they have yet to read. */
export function useReadingPlace(passages: Passage[]) {
  const scroller = useRef<HTMLElement>(null);
  const [more, setMore] = useState(false);
  const [behind, setBehind] = useState(false);
  const place = useRef({
    /** The last line that was drawn, when it came, and how long what came with it takes to read. */
    last: "",
    cameAt: 0,
    takes: 0,
    /** The first line in view and how far down it was, and whether the last has been in view. */
    top: "",
    offset: 0,
    reachedEnd: true,
  }).current;
  const newest = passages.flat().at(-1)?.key ?? "";
  const shown = isWatcher.value || isShown("stage");
  const newestPage = () => scroller.current?.lastElementChild as HTMLElement;

  const measure = () => {
    const box = scroller.current;
    if (!box?.clientHeight) return;
    const { scrollHeight, scrollTop, clientHeight } = box;
    setMore(scrollHeight - scrollTop - clientHeight > (isWatcher.value ? 1 : WORTH_SCROLLING_PX));
    setBehind(newestPage().offsetTop > scrollTop + clientHeight);
    const lines = drawn(box, passages);
    const top = lines.find(({ element }) => element.offsetTop >= scrollTop) ?? lines.at(-1);
    const end = lines.at(-1)?.element;
    if (!top || !end) return;
    place.top = top.key;
    place.offset = top.element.offsetTop - scrollTop;
    place.reachedEnd ||= end.offsetTop + end.offsetHeight <= scrollTop + clientHeight;
  };

  useLayoutEffect(() => {
    const box = scroller.current as HTMLElement;
    if (!shown) return;
    const lines = drawn(box, passages);
    const known = lines.findIndex(({ key }) => key === place.last);
    const added = lines.slice(known + 1);
    const top = lines.find(({ key }) => key === place.top);
    const [first] = added;
    const hadTime = Date.now() > place.cameAt + place.takes;
    const stillReading = chosenAt.peek() < place.cameAt && !(place.reachedEnd && hadTime);
    const lastPage = newestPage();
    if (top && (!first || (stillReading && inScenes() && !isWatcher.value)))
      box.scrollTo(0, top.element.offsetTop - place.offset);
    else if (known < 0 || !first) box.scrollTo(0, lastPage.offsetTop);
    else box.scrollTo(0, Math.max(first.page.offsetTop, first.element.offsetTop - box.clientHeight / 3));
    if (!first) return;
    const toRead = known < 0 ? added.filter(({ page }) => page === lastPage) : added;
    const takes = toRead.reduce((sum, { line }) => sum + line.text.length * MS_A_LETTER, 0);
    Object.assign(place, { last: newest, cameAt: Date.now(), takes, reachedEnd: false });
  }, [newest, shown]);
  useLayoutEffect(measure);
  // What is under the lines grows by itself, as when an idea is answered.
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(measure);
    const box = scroller.current as HTMLElement;
    for (const each of [box, newestPage()]) watcher.observe(each);
    return () => watcher.disconnect();
  }, [newest]);

  const turnPage = () =>
    scroller.current?.scrollBy(0, scroller.current.clientHeight - 2 * WORTH_SCROLLING_PX);
  useEffect(() => {
    if (!more || !isWatcher.value) return;
    const timer = setInterval(turnPage, TELEVISION_PAGE_MS);
    return () => clearInterval(timer);
  }, [more, newest]);
  const catchUp = () => scroller.current?.scrollTo(0, newestPage().offsetTop);
  return { scroller, more, behind, catchUp, measure, turnPage };
}
