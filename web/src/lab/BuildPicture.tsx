import { useRef } from "preact/hooks";
import { type Build, type Character, type Knack, useAsked } from "../api";
import { capital, signed } from "../ui";
import { Meter } from "./Bars";

function Knacks({ title, now, before }: { title: string; now: Knack[]; before?: Knack[] }) {
  return (
    <>
      <h4>{title}</h4>
      <dl class="lab-knacks grid">
        {now.map(({ label, chance, attributes }, index) => {
          const gain = Math.round(chance * 100) - Math.round((before?.[index]?.chance ?? chance) * 100);
          return (
            <div key={label}>
              <dt class="row spread">
                {label}
                {gain !== 0 && <span class={`mono toned ${gain > 0 ? "teal" : "red"}`}>{signed(gain)}</span>}
              </dt>
              <dd>
                <Meter share={chance} tone={chance >= 0.6 ? "teal" : chance > 0.4 ? "amber" : "red"} />
                <span class="dim">{attributes.map(capital).join(" + ") || "To the floor"}</span>
              </dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}

/** What a build is good and bad at, in the editor, with what the last change did to each chance. */
export function BuildPicture({ character: { attributes, weapons, armour, kind } }: { character: Character }) {
  // A weapon's name is left out, so that typing it asks nothing.
  const arms = weapons?.map(({ size, type }) => ({ name: size, size, type }));
  const { answer } = useAsked<Build>("/lab/build", { attributes, weapons: arms, armour, kind });
  const seen = useRef<{ now?: Build; before?: Build }>({});
  if (answer !== seen.current.now) seen.current = { now: answer, before: seen.current.now };
  if (!answer) return null;
  const { before } = seen.current;
  return (
    <section class="screen stack tight" aria-label="Chances">
      <p class="pen">{answer.words}</p>
      <Knacks title="Everyday chances" now={answer.tasks} before={before?.tasks} />
      <Knacks title="Against an Average baddie" now={answer.fighting} before={before?.fighting} />
    </section>
  );
}
