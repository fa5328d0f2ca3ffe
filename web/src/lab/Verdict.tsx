import type { Outlook, Verdict } from "../api";
import { classes, percent, type Tone } from "../ui";
import { Columns, Meter } from "./Bars";

const TONES: Record<Verdict["grade"], Tone> = {
  Walkover: "teal",
  Promising: "teal",
  Costly: "amber",
  Dicey: "amber",
  Grim: "red",
  Hopeless: "red",
  Stalemate: "grey",
};
const MOST_ROUNDS = 14;

/** The verdict in words, over a bar of who wins. */
export function Headline({ verdict, stale }: { verdict: Verdict; stale: boolean }) {
  const { crew_win, unfinished, baddies_win } = verdict.outlook;
  return (
    <div class={classes("lab-headline stack tight", TONES[verdict.grade], stale && "stale")}>
      <p>
        <span class="stencil toned">{verdict.grade}:</span> {verdict.words}.
      </p>
      <div class="lab-tug" aria-hidden="true">
        <span class="teal" style={{ flexGrow: crew_win * 100 }} />
        <span class="grey" style={{ flexGrow: unfinished * 100 }} />
        <span class="red" style={{ flexGrow: baddies_win * 100 }} />
      </div>
      <div class="row spread mono small">
        <span>Crew {percent(crew_win)}</span>
        {unfinished >= 0.005 && <span>No end {percent(unfinished)}</span>}
        <span>Baddies {percent(baddies_win)}</span>
      </div>
    </div>
  );
}

/** The share of fights that end in each round, with the long ones in one last column. */
function roundColumns(rounds: Outlook["rounds"]): [string, number][] {
  const ended = Object.entries(rounds).map(([round, share]) => [Number(round), share] as const);
  const longest = Math.max(0, ...ended.filter(([, share]) => share >= 0.002).map(([round]) => round));
  const step = Math.max(1, Math.round(longest / MOST_ROUNDS));
  const count = Math.min(MOST_ROUNDS, Math.ceil(longest / step));
  const shares: number[] = Array(count).fill(0);
  for (const [round, share] of ended) {
    const index = Math.min(count - 1, Math.floor((round - 1) / step));
    shares[index] = (shares[index] ?? 0) + share;
  }
  return shares.map((share, index) => [`${index * step + 1}${index === count - 1 ? "+" : ""}`, share]);
}

export function Plots({ outlook }: { outlook: Outlook }) {
  const rounds = roundColumns(outlook.rounds);
  const [low, high] = outlook.interval.map((share) => (share * 100).toFixed(1));
  return (
    <div class="screen stack">
      <div class="lab-plots">
        <table class="lab-risks">
          <thead>
            <tr class="label">
              <th>Crew</th>
              <th>Goes down</th>
              <th>Dies</th>
            </tr>
          </thead>
          <tbody>
            {outlook.crew.map((risk, index) => (
              <tr key={risk.id ?? index}>
                <th scope="row">{risk.name}</th>
                <td>
                  <Meter share={risk.down} tone="amber" />
                </td>
                <td>
                  <Meter share={risk.dies} tone="red" />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {rounds.length > 0 && (
          <figure class="stack tight">
            <figcaption class="label">Rounds it takes</figcaption>
            <Columns
              label={rounds.map(([round, share]) => `Round ${round}: ${percent(share)}`).join(", ")}
              columns={rounds}
            />
          </figure>
        )}
      </div>
      <details class="small">
        <summary>How this was worked out</summary>
        <p class="dim">
          From {outlook.fights.toLocaleString()} fights under this table's house rules, so the crew's chance
          is very likely between {low}% and {high}%. Everyone picks their best attack and gangs up, the crew
          give First Aid to the dying, and wounded baddies run once half their side is out. Left out:{" "}
          {outlook.left_out.join("; ")}.
        </p>
      </details>
    </div>
  );
}
