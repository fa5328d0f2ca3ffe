import { useEffect } from "preact/hooks";
import { type BinderContents, useQuery, view } from "../api";
import { TablesButton } from "../prompts/TablesButton";
import { Button } from "../ui";
import { editing } from "./Adding";
import { Contents, openFolder } from "./Contents";
import { peeked } from "./following";
import { place, sought, step, trail } from "./open";
import { Page } from "./Page";
import { Peek } from "./running/Peek";
import { Scroller } from "./Scroller";
import { Hits, SearchBox } from "./Search";
import { TOP } from "./tree";
import "./binder.css";

function Toolbar({ contents }: { contents: BinderContents }) {
  const { places, at } = trail.value;
  const folder = contents.pages.find(({ id }) => id === place.value.page)?.folder ?? TOP;
  const stepper = (by: 1 | -1) => (
    <Button
      kind="quiet"
      icon={by < 0 ? "back" : "next"}
      label={by < 0 ? "Back" : "Forward"}
      aria-disabled={!places[at + by]}
      onClick={() => places[at + by] && step(by)}
    />
  );
  return (
    <div class="binder-toolbar row wrap">
      <Button kind="quiet" icon="folder" label="Contents" onClick={() => openFolder(contents, folder)} />
      {stepper(-1)}
      {stepper(1)}
      <SearchBox />
      <TablesButton kind="quiet" />
    </div>
  );
}

export function BinderPanel() {
  const { pages, folders, page_texts } = view.value.editions;
  // Typing can only change which pages are scenes, and that can wait until he has finished.
  const {
    answer: contents,
    error,
    stale,
  } = useQuery("GET ~/binder", {}, [pages, folders, editing.value ?? page_texts]);
  const here = place.value;
  const searching = !!sought.value.trim();
  useEffect(() => {
    peeked.value = null;
  }, [here, searching]);
  if (!contents) return error ? <p class="notice red">{error}</p> : null;
  return (
    <>
      <Toolbar contents={contents} />
      {searching && (
        <div class="binder-body">
          <Hits />
        </div>
      )}
      <div class="binder-place" hidden={searching}>
        {here.page ? (
          <Page key={here.page} id={here.page} place={here} contents={contents} settled={!stale} />
        ) : (
          <Scroller place={here}>
            <Contents contents={contents} />
          </Scroller>
        )}
      </div>
      {peeked.value && <Peek key={peeked.value.id} {...peeked.value} />}
    </>
  );
}
