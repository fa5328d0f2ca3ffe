import { ATTRIBUTES, type Suggestions } from "../api";
import { Badge, capital, Stepper } from "../ui";
import type { DraftProps } from "./draft";

const MOST_FOR_A_BADDIE = 99;

/** No change is ever blocked for want of points: the editor says what is wrong, and offers the fix. */
export function AttributeDials({
  draft,
  change,
  suggested,
  repeats,
}: DraftProps & { suggested: Suggestions; repeats: number[] }) {
  const { lowest, highest } = suggested;
  return (
    <ul class="stack tight">
      {ATTRIBUTES.map((name) => {
        const value = draft.attributes[name];
        const set = (to: number) => change({ attributes: { ...draft.attributes, [name]: to } });
        const repeated = repeats.includes(value - draft.experience.filter((gain) => gain === name).length);
        return (
          <li key={name} class={`dial row ${repeated ? "red" : "amber"}`}>
            <p>
              <b>{capital(name)}</b>
              <span class="dim">{suggested.meanings[name]}</span>
              {repeated && <Badge tone="red">repeat</Badge>}
            </p>
            <input
              type="range"
              class="grow"
              aria-label={`${capital(name)} slider`}
              tabIndex={-1}
              min={lowest}
              max={highest}
              value={value}
              style={{ "--cells": highest, "--lit": Math.min(1, value / highest) }}
              onInput={(event) => set(event.currentTarget.valueAsNumber)}
            />
            <Stepper
              label={capital(name)}
              value={value}
              onChange={set}
              min={lowest}
              max={draft.kind === "crew" ? highest : MOST_FOR_A_BADDIE}
            />
          </li>
        );
      })}
    </ul>
  );
}
