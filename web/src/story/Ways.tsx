import { useState } from "preact/hooks";
import { card, type Option, type Prompt, type Way } from "../api";
import { Face } from "../table/Face";
import { Button, capital, percent, Sheet, signed } from "../ui";
import { choose, takesTime, timed, tooLong } from "./current";
import { Stakes } from "./Stakes";
import { Risks } from "./scenes/Risks";

const MANNERS = { alone: "Quickly", careful: "Carefully", team: "Together", plain: "" };

interface WaysProps {
  prompt: Prompt;
  option: Option;
  /** What was typed, for an idea. */
  text?: string;
  close: () => void;
}

/** Who rolls, and how: care and company buy a better chance with time. */
export function Ways({ prompt, option, text, close }: WaysProps) {
  const [chosen, pick] = useState(option.ways[0] as Way);
  const pair = option.roll?.attributes.map(capital).join(" + ") ?? option.test;
  const reasons = option.roll?.modifiers.map(([name, value]) => `${name} ${signed(value)}`) ?? [];
  const varied = option.ways.some(({ kind }) => kind !== "alone");
  const rows = new Map<string, Way[]>();
  for (const way of option.ways) rows.set(`${way.who}`, [...(rows.get(`${way.who}`) ?? []), way]);
  const footer = (
    <Button
      kind="primary"
      big
      icon={option.test ? "die" : undefined}
      autofocus
      onClick={() => choose(prompt, option.id, chosen.id, text).then(close)}
    >
      {prompt.deciders.length > 1 ? "Vote" : option.test ? "Roll" : "Choose"}: {chosen.label}
    </Button>
  );
  return (
    <Sheet title={pair || "Who does it?"} onClose={close} footer={footer}>
      <p class="stack tight">
        <b class="story-prose">{option.label}</b>
        {reasons.length > 0 && <span class="dim small">{capital(reasons.join(", "))}</span>}
        {prompt.scene ? <Risks option={option} /> : <Stakes option={option} />}
        {tooLong(chosen.time) && <span class="toned red small">That takes more time than is left.</span>}
      </p>
      {[...rows].map(([who, ways]) => (
        <div key={who} class="story-ways">
          <p class="row tight grow">
            {ways[0]?.who
              .map(card)
              .map(
                (one, _, all) => one && <Face key={one.id} card={one} size={all[1] ? "1.6rem" : "2.2rem"} />,
              )}
            <span class="stack">
              <b>{ways[0]?.label}</b> <span class="dim">{ways[0]?.note}</span>
            </span>
          </p>
          {ways.map((way) => (
            <button
              key={way.id}
              type="button"
              class="chip"
              aria-pressed={way === chosen}
              onClick={() => pick(way)}
            >
              <span class="sr-only">{ways[0]?.label}: </span>
              {way.chance !== null && <b class="mono">{percent(way.chance)}</b>}{" "}
              <span>{varied ? MANNERS[way.kind] : "Pick"}</span>{" "}
              {takesTime(way) && (
                <span class={tooLong(way.time) ? "dim toned red" : "dim"}>{timed(way.time)}</span>
              )}
            </button>
          ))}
        </div>
      ))}
    </Sheet>
  );
}
