import { useEffect, useState } from "preact/hooks";
import { entries, isSpaceMan, onEntry, serverNow, useQuery, view } from "../api";
import { Button, classes, storedDraft } from "../ui";
import { useSettled } from "../ui/useSettled";
import { EveningForm } from "./EveningForm";
import { openEvening } from "./open";
import { type Dismissal, hasJustEnded, isRecalled } from "./recalling";
import "./journal.css";

const ON_TELEVISION_MS = 60_000;
const HOUR = 3600;
const CUTS = ["evening_ended", "undo", "redo"];

/** Between evenings any entry may begin the next. During one, only an ending or a long wait can matter. */
function usePreviously() {
  const latest = entries.value.at(-1);
  const cut = entries.value.findLast(({ lines }) => lines.some(({ what }) => CUTS.includes(what)));
  const [waiting, setWaiting] = useState(false);
  const news = useSettled([cut?.id, waiting ? latest?.id : Math.floor((latest?.at ?? 0) / HOUR)].join());
  const call = { query: { public: true } };
  const { answer } = useQuery("GET ~/journal/previously", call, [news, view.value.editions.evenings]);
  useEffect(() => setWaiting(!!answer?.last && answer.next_began === null), [answer]);
  return answer;
}

function Closing({ evening }: { evening: string }) {
  return (
    <section class="notice teal row" aria-label="The evening is over">
      <p class="grow" role="status">
        That's all for this evening.
      </p>
      <Button icon="journal" onClick={() => openEvening(evening)}>
        Read the journal
      </Button>
    </section>
  );
}

/** A few sentences on the last evening, until this screen dismisses them. */
export function Previously({ tv }: { tv?: boolean }) {
  const [opened] = useState(serverNow);
  const [editing, setEditing] = useState(false);
  const answer = usePreviously();
  const dismissal = storedDraft<Dismissal>("previously");
  const last = answer && isRecalled(answer, opened, serverNow(), dismissal.value) ? answer.last : null;
  const dismiss = () => {
    if (last) dismissal.value = { evening: last.id, at: serverNow() };
  };
  useEffect(() => {
    if (!tv || !last || !answer?.next_began) return;
    const timer = setTimeout(dismiss, ON_TELEVISION_MS);
    return () => clearTimeout(timer);
  }, [last?.id, answer?.next_began]);
  // A fight needs the room.
  useEffect(
    () => onEntry(({ lines }) => lines.some(({ moment }) => moment === "fanfare") && dismiss()),
    [last?.id],
  );
  if (!tv && !isSpaceMan.value && answer?.last && hasJustEnded(answer, opened, serverNow()))
    return <Closing evening={answer.last.id} />;
  if (!last) return null;
  return (
    <section
      class={classes("journal-previously screen stack tight", tv && "journal-tv")}
      aria-label="Previously"
    >
      <h2>
        Previously, <span class="dim">in “{last.title}”</span>
      </h2>
      {editing ? (
        <EveningForm evening={last} summaryOnly close={() => setEditing(false)} />
      ) : (
        <>
          <p class="prose">{last.summary}</p>
          <div class="row tight">
            <Button kind={tv ? "quiet" : "good"} onClick={dismiss}>
              Carry on
            </Button>
            {isSpaceMan.value && (
              <Button kind="quiet" icon="pen" aria-label="Edit Previously" onClick={() => setEditing(true)}>
                Edit
              </Button>
            )}
          </div>
        </>
      )}
    </section>
  );
}
