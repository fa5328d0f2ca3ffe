import { type Ending as Finish, isWatcher } from "../api";
import { edition } from "../table/edition";
import { Button, capital, copy, download, lazy } from "../ui";
import { story } from "./current";
import { EndingsButton } from "./keepsake/EndingsShelf";
import { Journal } from "./ShipSheet";
import { useAnnouncedHeading } from "./useAnnouncedHeading";

const LogPicture = lazy(async () => (await import("./keepsake/LogPicture")).LogPicture);

export const verdictOf = ({ won }: Finish) => (won ? "You win" : "You lose");

export function Ending({ ending }: { ending: Finish }) {
  const { title, won, seed, captains_log } = ending;
  const { cases, billing } = story();
  const verdict = verdictOf(ending);
  const heading = useAnnouncedHeading(`The end. ${verdict}.`);
  return (
    <section class="stack" aria-label="The end">
      <div class={`plate lit stack centred ${won ? "teal" : "red"}`}>
        <h2 class="story-verdict toned" tabIndex={-1} ref={heading}>
          {verdict}
        </h2>
        <p class="tape">{title}</p>
        {cases.map(({ id, question, short_question, suspects, answer }) => (
          <p key={id}>
            <span class="dim">{short_question ?? question}</span>{" "}
            <b>{capital(suspects.find((suspect) => suspect.id === answer)?.name ?? "")}</b>
          </p>
        ))}
        <p class="row">
          <span class="label">Seed</span> <span class="readout">{seed}</span>
          {!isWatcher.value && (
            <Button kind="quiet" icon="copy" label="Copy seed" onClick={() => copy(`${seed}`)} />
          )}
        </p>
        {!isWatcher.value && <EndingsButton ending={ending} />}
        {edition.site && <edition.site.Challenge />}
      </div>
      <LogPicture ending={ending} verdict={verdict} />
      <div class="story-log">
        <p>Captain's log: {capital(billing.ship)}</p>
        <Journal />
      </div>
      {!isWatcher.value && (
        <Button
          icon="download"
          onClick={() => download(`Captain's log, ${billing.ship}.txt`, `${captains_log}\n`)}
        >
          Save the log
        </Button>
      )}
    </section>
  );
}
