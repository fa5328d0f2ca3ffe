import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Gate, Job } from "../../api";
import { wide } from "../../table/panels";
import { capital, plural } from "../../ui";
import { figure, gate, lastGate, voyage } from "../current";
import { Chart } from "./Chart";

export function JobTerms({ job: { cargo, fee, risk } }: { job: Job }) {
  return (
    <p>
      <b>{capital(cargo)}</b>
      {fee > 0 && `, for ${figure(fee)} Credits`}. <span class="dim">Risk: {risk}</span>
    </p>
  );
}

function Caption({ of }: { of: Gate }) {
  const { offers, bound, chapters } = voyage();
  const chapter = chapters.find((each) => each.gate === of.name);
  return (
    <figcaption class="notice teal stack tight" aria-live="polite">
      <p>
        <b class="toned">{of.name}.</b> {of.note}
      </p>
      {chapter && (
        <p class="dim">
          {chapter.title}: {chapter.outcome}
        </p>
      )}
      {(bound ? [bound] : offers).map((job, index) => job.to === of.id && <JobTerms key={index} job={job} />)}
    </figcaption>
  );
}

/** Any gate can be tapped for its note. */
export function WholeChart() {
  const { bound, to_go, end } = voyage();
  const [picked, pick] = useState((gate(bound?.to) ?? lastGate()) as Gate);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const spot = box.current?.querySelector("[aria-pressed=true]");
    // The sheet opens just after its contents are drawn.
    requestAnimationFrame(() => spot?.scrollIntoView({ block: "nearest" }));
  }, []);
  return (
    <>
      {!end && (
        <p class="dim small">At least {plural(to_go, "episode")} to go. Tap a gate to read about it.</p>
      )}
      <figure class="chart-figure" ref={box}>
        <Chart
          framing={wide.value ? "across" : "upright"}
          over={(each) => (
            <button
              type="button"
              aria-label={each.name}
              aria-pressed={each.id === picked.id}
              onClick={() => pick(each)}
            />
          )}
        />
        <Caption of={picked} />
      </figure>
    </>
  );
}
