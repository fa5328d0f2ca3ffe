import { useRef } from "preact/hooks";
import { type Build, type Character, type Knack, useQuery } from "../api";
import { signed, sumOf } from "../ui";
import { Meter } from "./Bars";

/** With the points of chance that the last change won or lost. */
type Moved = Knack & { gain: number };

const MOST_MOVERS = 3;

const moved = (now: Knack[], before = now): Moved[] =>
  now.map((knack, index) => ({
    ...knack,
    gain: Math.round(knack.chance * 100) - Math.round((before[index] ?? knack).chance * 100),
  }));

function Gain({ gain }: Moved) {
  return gain ? <span class={`mono toned ${gain > 0 ? "teal" : "red"}`}>{signed(gain)}</span> : null;
}

function Chance({ chance }: Knack) {
  return <Meter share={chance} tone={chance >= 0.6 ? "teal" : chance > 0.4 ? "amber" : "red"} />;
}

function Knacks({ knacks, bare }: { knacks: Moved[]; bare?: boolean }) {
  return (
    <dl class="lab-knacks grid">
      {knacks.map((knack) => (
        <div key={knack.label}>
          <dt class="row spread">
            {knack.label}
            <Gain {...knack} />
          </dt>
          <dd>
            <Chance {...knack} />
            {!bare && <span class="dim">{sumOf(knack.attributes) || "Until one drops"}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What a build is good and bad at, in the editor. What moved most stays in sight beside the dials. */
export function BuildPicture({ character: { attributes, weapons, armour, kind } }: { character: Character }) {
  // A weapon's name is left out, so that typing it asks nothing.
  const arms = weapons?.map(({ size, type }) => ({ name: size, size, type }));
  const { answer } = useQuery("POST ~/lab/build", { body: { attributes, weapons: arms, armour, kind } });
  const seen = useRef<{ now?: Build; before?: Build }>({});
  if (answer !== seen.current.now) seen.current = { now: answer, before: seen.current.now };
  if (!answer) return null;
  const tasks = moved(answer.tasks, seen.current.before?.tasks);
  const fighting = moved(answer.fighting, seen.current.before?.fighting);
  const movers = [...tasks, ...fighting]
    .filter(({ gain }) => gain)
    .sort((one, other) => Math.abs(other.gain) - Math.abs(one.gain))
    .slice(0, MOST_MOVERS);
  return (
    <>
      <div class="screen lab-movers" role="status">
        {movers.length ? (
          <Knacks knacks={movers} bare />
        ) : (
          <p class="dim small">Move a point to see what it is worth.</p>
        )}
      </div>
      <section class="screen stack tight lab-build" aria-label="Chances">
        <p class="pen">{answer.words}</p>
        <h4>Everyday chances</h4>
        <Knacks knacks={tasks} />
        <h4>Against an Average baddie</h4>
        <Knacks knacks={fighting} />
      </section>
    </>
  );
}
