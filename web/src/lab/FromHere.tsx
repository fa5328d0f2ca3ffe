import { useLiveQuery } from "./useLiveQuery";
import { Headline, Plots } from "./Verdict";

/** The outlook of the Dramatic Situation as it stands. */
export function FromHere() {
  const { answer, error, stale } = useLiveQuery("GET ~/lab/from-here", {});
  if (error) return <p class="notice grey">{error}</p>;
  if (!answer) return <p class="dim">Working it out…</p>;
  return (
    <>
      <div class="screen">
        <Headline verdict={answer} stale={stale} />
      </div>
      <Plots outlook={answer.outlook} />
    </>
  );
}
