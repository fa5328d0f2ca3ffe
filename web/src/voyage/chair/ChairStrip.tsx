import { useEffect } from "preact/hooks";
import { isSpaceMan, useQuery, view } from "../../api";
import { openPage } from "../../binder/open";
import { Button, storedDraft } from "../../ui";
import { openHandBack } from "./open";
import "./chair.css";

function OwnChair() {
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

/** The story has gone from a player's screen, and this says why. */
function WhoHasTheChair() {
  const person = view.value.seats.find(({ role }) => role === "space_man");
  if (!person || view.value.situation) return null;
  return (
    <p class="chair-strip small">
      <b>{person.name}</b> is running this episode. The voyage carries on afterwards.
    </p>
  );
}

/** Over every panel while a person has a voyage's chair. */
export const ChairStrip = () => (isSpaceMan.value ? <OwnChair /> : <WhoHasTheChair />);
