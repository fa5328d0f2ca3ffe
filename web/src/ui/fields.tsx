import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { markUntil } from "./marking";
import { toastError } from "./toast";
import { classes } from "./words";

interface Labelled {
  label: string;
  /** Keep the label for screen readers only. */
  bare?: boolean;
  hint?: ComponentChildren;
  class?: string;
}

function Field(props: Labelled & { id: string; children: ComponentChildren }) {
  return (
    <div class={classes("field", props.class)}>
      <label class={props.bare ? "sr-only" : "label"} for={props.id}>
        {props.label}
      </label>
      {props.children}
      {props.hint && <span class="dim small">{props.hint}</span>}
    </div>
  );
}

interface TextProps extends Labelled {
  value: string;
  onInput: (value: string) => void;
  /** Given, the field is a text area. */
  rows?: number;
  placeholder?: string;
  maxLength?: number;
  required?: boolean;
  autofocus?: boolean;
  inputMode?: "numeric" | "decimal" | "search";
  suggestions?: readonly string[];
}

export function TextField({
  label,
  bare,
  hint,
  class: extra,
  onInput,
  rows,
  suggestions,
  ...rest
}: TextProps) {
  const id = useId();
  const shared = {
    id,
    class: "input",
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
    ...rest,
  };
  return (
    <Field id={id} label={label} bare={bare} hint={hint} class={extra}>
      {rows ? <textarea rows={rows} {...shared} /> : <input list={suggestions && `${id}-list`} {...shared} />}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </Field>
  );
}

interface SelectProps<T> extends Labelled {
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string>({ value, options, onChange, ...labelled }: SelectProps<T>) {
  const id = useId();
  return (
    <Field id={id} {...labelled}>
      <select
        id={id}
        class="input"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface StepperProps {
  label: string;
  value: number;
  /** While a returned promise is pending, the new value is shown, and further steps start from it. */
  onChange: (value: number, by: number) => unknown;
  min?: number;
  max?: number;
  step?: number;
  format?: (value: number) => string;
}

/** Minus, a readout and plus. The label is for screen readers: show your own beside it. */
export function Stepper(props: StepperProps) {
  const { label, onChange, min = -Infinity, max = Infinity, step = 1, format = String } = props;
  const [asked, setAsked] = useState<{ value: number } | null>(null);
  const { value } = asked ?? props;
  const stepTo = (next: number) => {
    const saving = onChange(next, next - value);
    if (!(saving instanceof Promise)) return;
    const mine = { value: next };
    setAsked(mine);
    saving.catch(toastError).finally(() => setAsked((latest) => (latest === mine ? null : latest)));
  };
  // A disabled button would drop the keyboard's focus at the end of the range.
  const nudge = (by: number, icon: "minus" | "plus", verb: string) => {
    const next = Math.min(max, Math.max(min, value + by));
    return (
      <Button
        icon={icon}
        label={`${verb} ${label}`}
        aria-disabled={next === value}
        onClick={() => next !== value && stepTo(next)}
      />
    );
  };
  return (
    <span class="stepper">
      {nudge(-step, "minus", "Lower")}
      <output class="readout" aria-label={label}>
        {format(value)}
      </output>
      {nudge(step, "plus", "Raise")}
    </span>
  );
}

/** A stepper with its label beside it. */
export function Dial(props: StepperProps) {
  return (
    <div class="row spread">
      {" "}
      <span>{props.label}</span> <Stepper {...props} />{" "}
    </div>
  );
}

/** Enter submits, and a second submission is ignored while the first is pending. */
export function Form(props: { onSubmit: () => unknown; class?: string; children: ComponentChildren }) {
  const busy = useRef(false);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    try {
      const work = props.onSubmit();
      if (work instanceof Promise) markUntil(event.submitter, work);
      await work;
    } catch (error) {
      toastError(error);
    }
    busy.current = false;
  };
  return (
    <form class={props.class ?? "stack"} onSubmit={submit}>
      {props.children}
    </form>
  );
}
