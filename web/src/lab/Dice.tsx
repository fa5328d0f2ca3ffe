import { type DicePlot, isSpaceMan } from "../api";
import { Empty, plural } from "../ui";
import { Columns } from "./Bars";
import { useLiveQuery } from "./useLiveQuery";

function Plot({ title, plot }: { title: string; plot: DicePlot }) {
  if (!plot.dice) return null;
  const columns = plot.counts.map((count, index) => [`${index + 1}`, count] as const);
  return (
    <figure class="screen stack tight">
      <figcaption class="label">
        {title}: {plural(plot.dice, "die", "dice")}
      </figcaption>
      <p>{plot.words}</p>
      <Columns
        label={columns.map(([face, count]) => `Face ${face}: ${count}`).join(", ")}
        columns={columns}
        band={[plot.low, plot.high]}
      />
      <p class="dim small">
        A fair die keeps about 19 of its 20 faces in the shaded band, from {plot.low} to {plot.high}.
      </p>
    </figure>
  );
}

/** How often each face has come up at this table. */
export function Dice() {
  const { answer, error } = useLiveQuery("GET ~/lab/dice", {});
  if (error) return <p class="notice grey">{error}</p>;
  if (!answer) return <p class="dim">Counting…</p>;
  if (!answer.thrown.dice && !answer.typed.dice) {
    return <Empty note="So far, blameless.">No dice have been thrown yet.</Empty>;
  }
  return (
    <>
      <Plot title="Thrown by the ship" plot={answer.thrown} />
      <Plot title="Real dice" plot={answer.typed} />
      {!isSpaceMan.value && <p class="dim small">This counts only the dice whose faces you could see.</p>}
    </>
  );
}
