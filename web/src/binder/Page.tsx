import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type BinderContents, type OpenPage, send, useQuery, view } from "../api";
import { ShowButton } from "../stage/open";
import { Button, Chip, Empty } from "../ui";
import { editing } from "./Adding";
import { Arranging } from "./Arranging";
import { Blocks, type Parts, PartsInUse } from "./Blocks";
import { unsavedOn } from "./editing/autosave";
import { Editor } from "./editing/Editor";
import { openPage, type Place } from "./open";
import { Cue } from "./running/Cue";
import { Link } from "./running/Link";
import { namesOfParts, PageInUse } from "./running/marks";
import { PagePicture } from "./running/PagePicture";
import { Quote } from "./running/Quote";
import { Roll } from "./running/Roll";
import { Scroller } from "./Scroller";
import "./running/running.css";

const RUNNING: Parts = { Link, Roll, Picture: PagePicture, Quote, Cue };

/** The parts of the table that a page and its links are read from. */
const READ_FROM = ["pages", "page_texts", "folders", "attachments", "people", "encounters"];

function useOpenPage(id: string, wanted: boolean) {
  const { editions, maps } = view.value;
  const version = [READ_FROM.map((part) => editions[part]), maps.map(({ id, name }) => id + name)];
  return useQuery("GET ~/binder/pages/{page}", wanted ? { path: { page: id } } : null, version);
}

function StageButton({ page }: { page: OpenPage }) {
  const { stage } = view.value;
  return stage?.page === page.id ? (
    <Button
      icon="undo"
      title={stage.follows ? `Back to ${stage.follows}` : "Clear the stage"}
      onClick={() => send({ do: "unstage" })}
    >
      Take back
    </Button>
  ) : (
    <Button kind="primary" icon="play" onClick={() => send({ do: "stage", page: page.id })}>
      Stage
    </Button>
  );
}

function Text({ page }: { page: OpenPage }) {
  const inUse = useMemo(() => ({ page, names: namesOfParts(page) }), [page]);
  return (
    <PartsInUse value={RUNNING}>
      <PageInUse value={inUse}>
        <Blocks blocks={page.blocks} />
      </PageInUse>
    </PartsInUse>
  );
}

function Backlinks({ page }: { page: OpenPage }) {
  if (!page.backlinks.length) return null;
  return (
    <nav class="stack tight binder-backlinks" aria-label="Pages that link here">
      <p class="label ruled">Linked from</p>
      <div class="row wrap tight">
        {page.backlinks.map(({ id, name }) => (
          <Chip key={id} onClick={() => openPage(id)}>
            {name}
          </Chip>
        ))}
      </div>
    </nav>
  );
}

/** The start of the first paragraph in view, unless he is at the top. */
function wordsInView(article: HTMLElement | null): string {
  const body = article?.querySelector(".binder-body");
  if (!body?.scrollTop) return "";
  const { top } = body.getBoundingClientRect();
  const first = [...body.querySelectorAll(".blocks > p")].find(
    (each) => each.getBoundingClientRect().top > top,
  );
  return first?.firstChild?.textContent?.slice(0, 30) ?? "";
}

function Gone({ id }: { id: string }) {
  const unsaved = unsavedOn(id).value;
  return (
    <div class="binder-body stack">
      <Empty>
        <p>This page has been removed. Undo brings it back.</p>
        <Button onClick={() => openPage(null)}>Go to the contents</Button>
      </Empty>
      {unsaved && <p class="screen prose">{unsaved.text}</p>}
    </div>
  );
}

interface PageProps {
  id: string;
  place: Place;
  contents: BinderContents;
  /** The contents are up to date. */
  settled: boolean;
}

export function Page({ id, place, contents, settled }: PageProps) {
  // Typing that was never saved is taken up again. A page that he leaves is closed.
  useLayoutEffect(() => {
    if (unsavedOn(id).peek()) editing.value = id;
    return () => {
      if (editing.peek() === id) editing.value = null;
    };
  }, []);
  const writing = editing.value === id;
  const { answer: page, error } = useOpenPage(id, !writing);
  const arranging = useSignal(false);
  const article = useRef<HTMLElement>(null);
  const near = useRef("");
  const edit = () => {
    near.current = wordsInView(article.current);
    editing.value = id;
  };

  if (!contents.pages.some((each) => each.id === id)) return settled ? <Gone id={id} /> : null;
  if (writing)
    return <Editor id={id} contents={contents} near={near.current} onDone={() => (editing.value = null)} />;
  if (!page) return error ? <p class="notice red">{error}</p> : null;
  return (
    <article ref={article} class="binder-place" aria-label={page.title}>
      <div class="binder-head row">
        <h2 class="grow">{page.title}</h2>
        <Button kind="quiet" icon="pen" label="Edit" onClick={edit} />
        <Button
          kind="quiet"
          icon="more"
          label="Arrange"
          aria-expanded={arranging.value}
          onClick={() => (arranging.value = !arranging.value)}
        />
        {page.scene && <StageButton page={page} />}
      </div>
      {arranging.value && (
        <Arranging filed={{ ...page, kind: "page" }} contents={contents}>
          <ShowButton page={id} />
          {!page.scene && <StageButton page={page} />}
        </Arranging>
      )}
      <Scroller place={place}>
        {page.blocks.length ? (
          <Text page={page} />
        ) : (
          <Empty note="Space is mostly like this.">
            <Button icon="pen" onClick={edit}>
              Write on this page
            </Button>
          </Empty>
        )}
        <Backlinks page={page} />
      </Scroller>
    </article>
  );
}
