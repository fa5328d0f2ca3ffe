import type { Character } from "../api";
import { Badge, capital, spaced, type Tone } from "../ui";
import { useSuggestions } from "./suggestions";
import "./crew.css";

export const gainName = (gain: string) => `+1 ${capital(gain)}`;

export function AttributeGrid({ sheet }: { sheet: Character }) {
  const meanings = useSuggestions()?.meanings;
  return (
    <dl class="attributes screen">
      {Object.entries(sheet.attributes).map(([name, value]) => (
        <div key={name}>
          <dt class="label">{name}</dt>
          <dd class="readout">{value}</dd>
          <dd class="meaning dim">{meanings?.[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Traits({ sheet: { specialties, flaws, experience } }: { sheet: Partial<Character> }) {
  const row = (label: string, tone: Tone, texts: string[] = []) =>
    texts.length > 0 && (
      <div>
        <dt class="label">{label}</dt>
        <dd class="row wrap tight">
          {texts.map((text, at) => (
            <Badge key={at} tone={tone}>
              {text}
            </Badge>
          ))}
        </dd>
      </div>
    );
  return (
    <dl class="traits stack tight">
      {row("Specialties", "teal", specialties)}
      {row("Flaws", "red", flaws)}
      {row("Experience", "amber", experience?.map(gainName))}
    </dl>
  );
}

export function Totals({ totals }: { totals: Record<string, number> }) {
  return (
    <dl class="totals">
      {Object.entries(totals).map(([name, total]) => (
        <div key={name} class="row">
          <dt class="ruled grow">{capital(spaced(name))}</dt>
          <dd class="readout teal">{total}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Weapons, armour and gear in a sentence. */
export function kitOf({ weapons = [], armour, gear = [] }: Character): string {
  const arms = weapons.map(({ name, size, type }) => `${name} (${size} ${type})`);
  return capital([...arms, ...(armour ? [`armour ${armour}`] : []), ...gear].join(", ") || "nothing");
}
