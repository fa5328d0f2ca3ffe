import { useState } from "preact/hooks";
import { api, type Outcome, useQuery, view } from "../../api";
import { Button, Chip, capital, Sheet } from "../../ui";
import { voyageUnderWay } from "../current";
import "./chair.css";

const toTheProgram = (ending: string | null) => api("PUT ~/chair", { body: { seat: null, ending } });

function FightFirst() {
  return view.value.situation ? <p class="notice">End the Dramatic Situation first.</p> : null;
}

function HandOver({ close }: { close: () => void }) {
  const footer = (
    <Button kind="primary" big disabled={!!view.value.situation} onClick={() => toTheProgram(null)}>
      Hand over
    </Button>
  );
  return (
    <Sheet title="Hand to the program" onClose={close} footer={footer}>
      <p>
        The program runs a voyage with this crew, on this ship, with what is in the purse and the hold. You
        become a player, and your binder waits for you, unread.
      </p>
      <p>The table's owner can take the chair back between episodes.</p>
      <FightFirst />
    </Sheet>
  );
}

function HowItEnded({ close }: { close: () => void }) {
  const { answer: chair, error } = useQuery("GET ~/chair", {});
  /** Null if it wasn't played. */
  const [ending, setEnding] = useState<string | null>();
  const group = (legend: string, outcomes: Outcome[]) =>
    outcomes.length > 0 && (
      <fieldset>
        <legend class="label">{legend}</legend>
        <div class="stack tight chair-outcomes">
          {outcomes.map(({ id, title, leaves }) => (
            <Chip key={id} on={ending === id} onClick={() => setEnding(id)}>
              <span>
                {title} <span class="dim small">{capital(leaves.join("; "))}</span>
              </span>
            </Chip>
          ))}
        </div>
      </fieldset>
    );
  const { outcomes = [] } = chair ?? {};
  const footer = (
    <Button
      kind="primary"
      big
      disabled={ending === undefined || !!view.value.situation}
      onClick={() => toTheProgram(ending ?? null)}
    >
      {ending === undefined ? "Pick how it ended" : "Hand back"}
    </Button>
  );
  return (
    <Sheet title="Hand back" onClose={close} footer={footer}>
      {error && <p class="notice red">{error}</p>}
      <FightFirst />
      {chair && (
        <>
          <p>
            How did <b>{chair.episode}</b> end? Pick the nearest. The program carries on from that, and from
            whatever you changed.
          </p>
          <Chip on={ending === null} onClick={() => setEnding(null)}>
            We didn't play it
          </Chip>
          {group(
            "They won",
            outcomes.filter(({ won }) => won),
          )}
          {group(
            "They lost",
            outcomes.filter(({ won }) => !won),
          )}
        </>
      )}
    </Sheet>
  );
}

/** Either way this seat's role changes, and the page starts afresh. */
export function HandBack({ close }: { close: () => void }) {
  return voyageUnderWay() ? <HowItEnded close={close} /> : <HandOver close={close} />;
}
