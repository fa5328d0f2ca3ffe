import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Pair } from "../api";
import { ATTRIBUTES, LONGEST_NAME } from "../api";
import { DraftNotices } from "../drafts/DraftNotices";
import type { KeptDraft } from "../drafts/useDraft";
import { Button, capital, DECIMAL, Form, RuleLink, Select, Sheet, TextField, typedDecimal } from "../ui";

export type Closing = { close: () => void };

/** Options whose words are their values. */
export const worded = <T extends string>(values: readonly T[]) =>
  values.map((value) => [value, capital(value)] as const);

/** What a form holds, and a way to change part of it. For longer typing there is `useDraft`. */
export function useFields<T extends object>(initial: T) {
  const [changes, setChanges] = useState<Partial<T>>();
  const change = (more: Partial<T>) => setChanges((before) => ({ ...before, ...more }));
  return [{ ...initial, ...changes } as T, change] as const;
}

export function Heading({ rule, children }: { rule?: string; children: ComponentChildren }) {
  return (
    <div class="row">
      <h3 class="ruled grow">{children}</h3>
      {rule && <RuleLink rule={rule} />}
    </div>
  );
}

interface FormSheetProps extends Closing {
  title: string;
  save: string;
  /** The sheet closes once this resolves to anything but null or false. */
  onSave: () => Promise<unknown>;
  children: ComponentChildren;
}

export function FormSheet({
  title,
  save,
  onSave,
  close,
  onLeave = close,
  blocked,
  children,
}: FormSheetProps & { onLeave?: () => unknown; blocked?: boolean }) {
  const footer = (
    <Button kind="primary" type="submit" disabled={blocked}>
      {save}
    </Button>
  );
  return (
    <Form class="console-form" onSubmit={async () => (await onSave()) && close()}>
      <Sheet title={title} onClose={onLeave} footer={footer} sticky>
        {children}
      </Sheet>
    </Form>
  );
}

interface DraftSheetProps<T> extends Omit<FormSheetProps, "onSave"> {
  work: KeptDraft<T>;
  write: Parameters<KeptDraft<T>["save"]>[0];
}

/** A form for typing that must not be lost. */
export function DraftSheet<T>({ work, write, children, ...form }: DraftSheetProps<T>) {
  return (
    <FormSheet
      {...form}
      onSave={() => work.save(write)}
      onLeave={async () => (await work.discard()) && form.close()}
      blocked={work.clashes.length > 0}
    >
      <DraftNotices work={work} />
      {children}
    </FormSheet>
  );
}

/** One typed name and its button. */
export function NameForm(props: { label: string; verb: string; onName: (name: string) => Promise<unknown> }) {
  const [name, setName] = useState("");
  return (
    <Form class="row console-entry" onSubmit={async () => (await props.onName(name)) && setName("")}>
      <TextField
        class="grow"
        label={props.label}
        value={name}
        onInput={setName}
        maxLength={LONGEST_NAME}
        required
      />
      <Button type="submit">{props.verb}</Button>
    </Form>
  );
}

export function PairField({
  label,
  pair,
  onChange,
}: {
  label: string;
  pair: Pair;
  onChange: (pair: Pair) => void;
}) {
  const options = worded(ATTRIBUTES);
  const [first, second] = pair;
  return (
    <div class="row console-entry">
      <Select
        class="grow"
        label={label}
        value={first}
        options={options}
        onChange={(to) => onChange([to, second])}
      />
      <span class="readout">+</span>
      <Select
        class="grow"
        bare
        label={`${label}, second Attribute`}
        value={second}
        options={options}
        onChange={(to) => onChange([first, to])}
      />
    </div>
  );
}

/** The browser refuses to submit anything but a number of nought or more. Its own number field would drop a comma. */
export function Amount({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (text: string) => void;
}) {
  return (
    <label class="field grow">
      <span class="label">{label}</span>
      <input
        class="input"
        inputMode="decimal"
        pattern={DECIMAL}
        title="A number, such as 5 or 1.5"
        required
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };
type Unit = keyof typeof UNITS;

/** A typed length of time, in seconds or else in `rounds`, and its fields. */
export function useDuration(label: string, initial: string, rounds = false) {
  const [amount, setAmount] = useState(initial);
  const [unit, setUnit] = useState<Unit>("minutes");
  const fields = (
    <div class="row grow console-entry">
      <Amount label={rounds ? `${label}, in rounds` : label} value={amount} onInput={setAmount} />
      {!rounds && (
        <Select
          bare
          label="Unit"
          value={unit}
          options={worded(Object.keys(UNITS) as Unit[])}
          onChange={setUnit}
        />
      )}
    </div>
  );
  return [typedDecimal(amount) * (rounds ? 1 : UNITS[unit]), fields] as const;
}
