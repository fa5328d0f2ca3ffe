import { useState } from "preact/hooks";
import { type ExhibitView, isSpaceMan, useQuery, view } from "../api";
import { Blocks } from "../binder/Blocks";
import { FramedPicture } from "../pictures/Picture";
import { uploadPicture } from "../pictures/uploading";
import { Button, Empty, openSheet, Sheet, storedDraft } from "../ui";
import { useFitted } from "./fitting";
import { ShowButton } from "./ShowButton";
import "./shown.css";

const useShown = (shown: string) => useQuery("GET ~/shown/{shown}", { path: { shown } });

export function ShownSheet({ id, onClose }: { id: string; onClose: () => void }) {
  const { answer, error } = useShown(id);
  return (
    <Sheet wide title={answer?.title || "From the Space Man"} onClose={onClose}>
      {error && !answer && <p class="notice red">{error}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div tabIndex={0} class={answer && !answer.picture ? "shown-paper" : "shown-large"}>
        {answer?.picture ? (
          <FramedPicture id={answer.picture} />
        ) : (
          answer && <Blocks blocks={answer.blocks} />
        )}
      </div>
    </Sheet>
  );
}

/** What a player is shown opens by itself, once. */
export function Arrival({ exhibit: { shown, at } }: { exhibit: ExhibitView }) {
  const seenUpTo = storedDraft<number>("shown");
  if (at <= (seenUpTo.value ?? 0)) return null;
  return <ShownSheet key={shown} id={shown} onClose={() => (seenUpTo.value = at)} />;
}

/** On the television, where nothing scrolls. */
export function Exhibit({ exhibit: { shown, title, picture } }: { exhibit: ExhibitView }) {
  const { answer } = useShown(shown);
  const box = useFitted<HTMLDivElement>(answer);
  return (
    <section class="shown-exhibit" aria-label="Being shown">
      {title && <h2>{title}</h2>}
      {picture ? (
        <FramedPicture id={picture} />
      ) : (
        <div class="shown-fitted" ref={box}>
          <div class="shown-paper">{answer && <Blocks blocks={answer.blocks} />}</div>
        </div>
      )}
    </section>
  );
}

/** For a picture that is in no page. It is his alone until he shows it. */
function NewPicture() {
  const [picture, setPicture] = useState<string | null>(null);
  return (
    <div class="stack tight">
      {picture && (
        <div class="shown-preview">
          <FramedPicture id={picture} />
        </div>
      )}
      <div class="row wrap tight">
        {picture && <ShowButton picture={picture} />}
        <Button icon="upload" onClick={async () => setPicture(await uploadPicture())}>
          Choose a picture to show
        </Button>
      </div>
    </div>
  );
}

const AT_FIRST = 12;

/** The pictures and handouts that this seat keeps. Only some are drawn at first, as each picture is fetched. */
export function ShownList() {
  const { answer, error } = useQuery("GET ~/shown", {}, view.value.showing.edition);
  const [most, setMost] = useState(AT_FIRST);
  const kept = answer?.shown ?? [];
  return (
    <div class="stack">
      {isSpaceMan.value && <NewPicture />}
      {error && <p class="notice red">{error}</p>}
      {answer && !kept.length && (
        <Empty note="Nothing up his sleeve. Yet.">
          Pictures and handouts are kept here once they are shown.
        </Empty>
      )}
      <ul class="grid shown-list">
        {kept.slice(0, most).map(({ id, title, picture, excerpt }) => (
          <li key={id}>
            <button
              type="button"
              onClick={() => openSheet((close) => <ShownSheet id={id} onClose={close} />)}
            >
              <span class={picture ? "shown-thumbnail" : "shown-thumbnail shown-paper"} aria-hidden="true">
                {picture ? <FramedPicture id={picture} /> : excerpt}
              </span>
              <b>{title || "A picture"}</b>
            </button>
          </li>
        ))}
      </ul>
      {kept.length > most && <Button onClick={() => setMost(most + AT_FIRST)}>Earlier</Button>}
    </div>
  );
}
