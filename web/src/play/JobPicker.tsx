import { useState } from "preact/hooks";
import type { Attribute, Pair } from "../api";
import { ATTRIBUTES, type Card, view } from "../api";
import { Button, Chip, capital, sumOf, TextField } from "../ui";

/** Two Attributes, and what they are rolled for. */
export interface Job {
  attributes: Pair;
  label?: string;
}

interface JobPickerProps {
  heading: string;
  /** Whose values to show, where the job is one person's. */
  card?: Card;
  /** The job picked just before, which is offered again. */
  previous?: Job;
  /** What it is for has been asked already. */
  named?: boolean;
  onPick: (job: Job) => unknown;
}

export function JobPicker({ heading, card, previous, named, onPick }: JobPickerProps) {
  const [first, setFirst] = useState<Attribute>();
  const [label, setLabel] = useState("");
  const values = card?.numbers?.sheet.attributes;
  const valued = (name: Attribute) => `${capital(name)} ${values?.[name] ?? ""}`.trim();
  const pick = (name: Attribute) => {
    setFirst(first ? undefined : name);
    if (first && first !== name) onPick({ attributes: [first, name], label: label.trim() || undefined });
  };
  return (
    <>
      <h3 class="ruled">{heading}</h3>
      {previous && (
        <Button data-next onClick={() => onPick(previous)}>
          The same: {sumOf(previous.attributes)}
        </Button>
      )}
      <div class="grid play-tasks">
        {Object.entries(view.value.table.tasks).map(([task, attributes]) => (
          <Button key={task} data-next onClick={() => onPick({ attributes, label: task })}>
            {capital(task)} <span class="dim">{attributes.map(valued).join(" + ")}</span>
          </Button>
        ))}
      </div>
      <fieldset>
        <legend class="label">Or any two Attributes</legend>
        <div class="play-attributes">
          {ATTRIBUTES.map((name) => (
            <Chip key={name} tone="amber" on={first === name} onClick={() => pick(name)}>
              {valued(name)}
            </Chip>
          ))}
        </div>
      </fieldset>
      {first && !named && (
        <TextField label="What for (optional)" value={label} onInput={setLabel} maxLength={60} />
      )}
    </>
  );
}
