import { useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { toastError } from "./toast";
import { classes, type Tone } from "./words";

type Native = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "class" | "icon" | "label">;

interface ButtonProps extends Native {
  kind?: "primary" | "good" | "danger" | "quiet";
  big?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  /** While a returned promise is pending, further taps are ignored; if it rejects, a toast says why. */
  onClick?: () => unknown;
}

export function Button({ kind, big, icon, label, class: extra, onClick, children, ...native }: ButtonProps) {
  const busy = useSignal(false);
  const click = () => {
    if (busy.value) return;
    const result = onClick?.();
    if (!(result instanceof Promise)) return;
    busy.value = true;
    result.catch(toastError).finally(() => {
      busy.value = false;
    });
  };
  return (
    <button
      type="button"
      class={classes("button", kind, big && "big", !children && "square", extra)}
      aria-label={label}
      title={label}
      aria-busy={busy.value}
      onClick={click}
      {...native}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ChipProps extends Native {
  /** Given, the chip is a toggle with a lamp. */
  on?: boolean;
  tone?: Tone;
  onClick: () => void;
}

export function Chip({ on, tone, ...native }: ChipProps) {
  return <button type="button" class={classes("chip", tone)} aria-pressed={on} {...native} />;
}

interface ChoiceProps<T> {
  label: string;
  value: T | null | undefined;
  options: readonly (readonly [T, ComponentChildren])[];
  onChange: (value: T) => void;
}

/** One of a few, as a row of chips. */
export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class="row wrap tight">
        {options.map(([option, text]) => (
          <Chip key={option} on={option === value} onClick={() => onChange(option)}>
            {text}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}
