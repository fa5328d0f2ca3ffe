import { type Ending as Finish, isWatcher } from "../api";
import { Button, capital, copy, download } from "../ui";
import { story } from "./current";
import { Journal } from "./ShipSheet";
import { useAnnouncedHeading } from "./useAnnouncedHeading";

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
        <p>
          <span class="label">Seed</span> <span class="readout">{seed}</span>
        </p>
        {!isWatcher.value && (
          <div class="row wrap">
            <Button icon="copy" onClick={() => copy(`${seed}`)}>
              Copy seed
            </Button>
            <Button
              icon="download"
              onClick={() => download(`Captain's log, ${billing.ship}.txt`, `${captains_log}\n`)}
            >
              Save the log
            </Button>
          </div>
        )}
      </div>
      <div class="story-log">
        <p>Captain's log: {capital(billing.ship)}</p>
        <Journal />
      </div>
    </section>
  );
}
