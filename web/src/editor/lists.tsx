import { ATTRIBUTES, LONGEST_NAME } from "../api";
import { gainName } from "../crew/SheetSections";
import { Button, Chip, RuleLink, Select, TextField } from "../ui";
import { type DraftProps, type DraftWeapon, type Range, suggest } from "./draft";

const without = <T,>(items: T[], at: number) => items.filter((_, index) => index !== at);
const replaced = <T,>(items: T[], at: number, item: T) =>
  items.map((old, index) => (index === at ? item : old));

interface TextListProps {
  noun: string;
  texts: string[];
  onChange: (texts: string[]) => void;
  /** How many there should be, where that is fixed. */
  count?: number;
  suggestions?: string[];
}

export function TextList({ noun, texts, onChange, count, suggestions }: TextListProps) {
  const rows = Array.from({ length: Math.max(count ?? 0, texts.length) }, (_, index) => texts[index] ?? "");
  return (
    <div class="stack tight">
      {rows.map((text, index) => {
        const label = `${noun} ${index + 1}`;
        const set = (to: string) => onChange(replaced(rows, index, to));
        return (
          <div key={index} class="row tight">
            <TextField
              class="grow"
              bare
              label={label}
              value={text}
              onInput={set}
              suggestions={suggestions}
              maxLength={LONGEST_NAME}
            />
            {suggestions && (
              <Button
                icon="shuffle"
                label={`Suggest ${label}`}
                onClick={() => set(suggest(suggestions, rows))}
              />
            )}
            {rows.length > (count ?? 0) && (
              <Button
                kind="quiet"
                icon="bin"
                label={`Remove ${label}`}
                onClick={() => onChange(without(rows, index))}
              />
            )}
          </div>
        );
      })}
      {!count && (
        <Button kind="quiet" icon="plus" onClick={() => onChange([...rows, ""])}>
          Add {noun}
        </Button>
      )}
    </div>
  );
}

const options = <T extends string>(...values: T[]) => values.map((value) => [value, value] as const);

export function Weapons({ draft: { weapons, kind }, change }: DraftProps) {
  return (
    <div class="stack">
      {weapons.map((weapon, index) => {
        const label = `Weapon ${index + 1}`;
        const set = (fields: Partial<DraftWeapon>) =>
          change({ weapons: replaced(weapons, index, { ...weapon, ...fields }) });
        const range = (field: Range, words: string) => (
          <TextField
            class="grow"
            label={words}
            inputMode="decimal"
            placeholder="usual"
            value={`${weapon[field] ?? ""}`}
            onInput={(text) => set({ [field]: text })}
          />
        );
        return (
          <fieldset key={index} class="weapon stack tight" aria-label={label}>
            <div class="row tight">
              <TextField
                class="grow"
                bare
                label={`${label} name`}
                placeholder="Name"
                value={weapon.name}
                onInput={(name) => set({ name })}
                maxLength={LONGEST_NAME}
              />
              <Button
                kind="quiet"
                icon="bin"
                label={`Remove ${label}`}
                onClick={() => change({ weapons: without(weapons, index) })}
              />
            </div>
            <div class="row tight">
              <Select
                class="grow"
                bare
                label="Size"
                value={weapon.size}
                options={options("small", "medium", "heavy")}
                onChange={(size) => set({ size })}
              />
              <Select
                class="grow"
                bare
                label="Type"
                value={weapon.type}
                options={options("melee", "ranged", "primitive")}
                onChange={(type) => set({ type })}
              />
            </div>
            {kind === "baddie" && (
              <Chip on={!!weapon.natural} onClick={() => set({ natural: !weapon.natural })}>
                Part of the body
              </Chip>
            )}
            {weapon.type !== "melee" && (
              <details>
                <summary>Range on a map</summary>
                <div class="row tight">
                  {range("long_range", "Long beyond, m")}
                  {range("max_range", "At most, m")}
                </div>
              </details>
            )}
          </fieldset>
        );
      })}
      <Button
        kind="quiet"
        icon="plus"
        onClick={() => change({ weapons: [...weapons, { name: "", size: "small", type: "melee" }] })}
      >
        Add weapon
      </Button>
    </div>
  );
}

const GAINS = ([...ATTRIBUTES, "specialty"] as const).map((gain) => [gain, gainName(gain)] as const);

export function Experience({ draft: { experience }, change }: DraftProps) {
  if (!experience.length) return null;
  return (
    <div class="stack tight">
      <h3 class="ruled">
        Experience <RuleLink rule="C5" />
      </h3>
      <p class="dim small">What rose in play. The Attributes and Specialties include it.</p>
      {experience.map((gain, index) => (
        <div key={index} class="row tight">
          <Select
            class="grow"
            bare
            label={`Experience ${index + 1}`}
            value={gain}
            options={GAINS}
            onChange={(to) => change({ experience: replaced(experience, index, to) })}
          />
          <Button
            kind="quiet"
            icon="bin"
            label={`Remove Experience ${index + 1}`}
            onClick={() => change({ experience: without(experience, index) })}
          />
        </div>
      ))}
    </div>
  );
}
