import { useEffect } from "preact/hooks";
import { useQuery, view } from "../../api";
import { openPage } from "../../binder/open";
import { Button, storedDraft } from "../../ui";
import { openHandBack } from "./open";
import "./chair.css";

/** Over every panel of a person who has a voyage's chair. */
export function ChairStrip() {
  const chair = useQuery("GET ~/chair", {}).answer;
  const guide = chair?.guide;
  const opened = storedDraft<string>("chair-guide");
  useEffect(() => {
    if (!guide || opened.value === guide) return;
    opened.value = guide;
    openPage(guide);
  }, [guide]);
  // A fight needs the room, and the chair can't change hands in one.
  if (!chair || view.value.situation) return null;
  return (
    <section class="chair-strip row" aria-label="The chair">
      <p class="grow small">
        <span class="dim">You are running</span> <b>{chair.episode}</b>
      </p>
      {guide && <Button kind="quiet" icon="page" label="Read me first" onClick={() => openPage(guide)} />}
      <Button icon="swap" onClick={openHandBack}>
        Hand back
      </Button>
    </section>
  );
}
