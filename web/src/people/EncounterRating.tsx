import { computed } from "@preact/signals";
import { api, cast, type EncounterView, type Rating, send, useQuery, view } from "../api";
import { Headline } from "../lab/Verdict";
import { Button, listed, plural } from "../ui";
import { rosterEdition } from "./roster";
import "../lab/lab.css";

const RATING = "GET ~/encounters/{encounter}/rating";
const MISFITS = {
  fits: "",
  too_strong: "It can't be made weak enough for this crew. Give them an ally, or a way out.",
  too_weak: "It can't be made strong enough for this crew. Add a foe.",
};

/** All that a rating depends on, so that chat and rolls don't ask for another. */
const circumstances = computed(() =>
  JSON.stringify([
    rosterEdition.value,
    view.value.table.house,
    cast.value.map((one) => [one.revision, one.side, one.state, one.numbers?.health, one.backstage?.hidden]),
  ]),
);

/** "Crake and Pirate ×3" */
export function tally(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names.map((each) => each.replace(/ \d+$/, "")))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return listed([...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)));
}

function lineUp({ foes, sizing: { tuning } }: Rating): string {
  const change =
    tuning && `, ${plural(Math.abs(tuning), "point")} ${tuning > 0 ? "stronger" : "weaker"} than written`;
  return `For this crew: ${tally(foes)}${change || ""}.`;
}

/** The lab's verdict, and the button that starts that very fight. */
export function EncounterRating({ encounter: { id, name } }: { encounter: EncounterView }) {
  const call = { path: { encounter: id } };
  const fighting = !!view.value.situation;
  const { answer, error, stale } = useQuery(RATING, fighting ? null : call, circumstances.value);
  const bringOn = async () => {
    // One that can't be rated still comes, as it stands.
    const rating = answer && !stale && !error ? answer : await api(RATING, call).catch(() => undefined);
    await send({ do: "bring_on_encounter", encounter: id, sizing: rating?.sizing });
  };
  const remarks = answer ? [MISFITS[answer.fit], ...answer.warnings].filter(Boolean) : [];
  return (
    <>
      <div class="screen stack tight" role="status">
        {fighting || error || !answer ? (
          <p class="dim">
            {fighting ? "A fight is under way, which they would join." : (error ?? "Working it out…")}
          </p>
        ) : (
          <>
            <Headline verdict={answer.verdict} stale={stale} />
            <p class="small">{lineUp(answer)}</p>
            {remarks.length > 0 && <p class="notice small">{remarks.join(" ")}</p>}
          </>
        )}
      </div>
      <Button
        kind={fighting ? undefined : "primary"}
        icon="bolt"
        aria-label={`Bring on ${name}`}
        onClick={bringOn}
      >
        Bring on
      </Button>
    </>
  );
}
