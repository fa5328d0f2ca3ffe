import { useState } from "preact/hooks";
import { isSpaceMan, online, type RollView, type ThrowView, view } from "../api";
import { Button, Chip, Form, OddsBar, percent, TextField, toast, toggled } from "../ui";

/** What someone brings to their own side of a roll, as a command takes it. */
export interface Traits {
  specialty?: string;
  flaws?: string[];
}

interface TraitProps {
  label?: string;
  from: { specialties?: string[]; flaws?: string[] } | undefined;
  value: Traits | undefined;
  onChange: (traits: Traits) => void;
}

export function TraitChips({ label = "Does any of this apply?", from, value = {}, onChange }: TraitProps) {
  const { specialties = [], flaws = [] } = from ?? {};
  if (!specialties.length && !flaws.length) return null;
  return (
    <fieldset class="play-traits">
      <legend class="label">{label}</legend>
      <div class="row wrap tight">
        {specialties.map((name) => (
          <Chip
            key={name}
            tone="teal"
            aria-label={`Specialty: ${name}`}
            on={value.specialty === name}
            onClick={() => onChange({ ...value, specialty: value.specialty === name ? undefined : name })}
          >
            <b class="toned">+</b>
            {name}
          </Chip>
        ))}
        {flaws.map((name) => (
          <Chip
            key={name}
            tone="red"
            aria-label={`Flaw: ${name}`}
            on={!!value.flaws?.includes(name)}
            onClick={() => onChange({ ...value, flaws: toggled(value.flaws ?? [], name) })}
          >
            <b class="toned">−</b>
            {name}
          </Chip>
        ))}
      </div>
      {value.specialty && view.value.table.house.specialties === "ask" && !isSpaceMan.value && (
        <p class="dim small">The roll waits for the Space Man's yes, unless he has given it before.</p>
      )}
    </fieldset>
  );
}

export const Meter = ({ share }: { share: number }) => (
  <span class="play-meter">
    <span style={{ width: `${share * 100}%` }} />
  </span>
);

function aimOf({ kind, throws }: RollView, own: ThrowView): string {
  if (kind === "team") return "for the team";
  if (throws.length === 1) return kind === "attack" ? "to hit" : "to succeed";
  if (own !== throws[0]) return kind === "versus" ? "to win" : "to defend";
  return throws.length > 2 ? "to beat them all" : "to win";
}

interface ChanceProps {
  roll: RollView | undefined;
  who: string;
  traits: Traits | undefined;
}

/** It keeps its height while a preview is on its way, so that nothing moves under a thumb. */
export function Chance({ roll, who, traits: { specialty, flaws = [] } = {} }: ChanceProps) {
  const own = roll?.throws.find((one) => one.who === who);
  const prospect = own?.prospects.find((one) => one.specialty === !!specialty && one.flaws === flaws.length);
  if (!roll || !own || !prospect)
    return (
      <p class="play-chance screen row dim">
        {!online.value && "The odds will show once you are back online."}
      </p>
    );
  const { chance, total, odds } = prospect;
  const added = [specialty, ...flaws].filter(Boolean).join(", ");
  return (
    <div class="play-chance screen stack tight" role="status">
      <div class="row">
        <p class="stack centred play-figure">
          <span class="readout teal">{chance === null ? total : percent(chance)}</span>
          <span class="dim small">{chance === null ? "your total" : aimOf(roll, own)}</span>
        </p>
        <p class="grow">
          <b>{total < 1 ? "No die succeeds" : `${total} or under succeeds`}</b>
          <br />
          <span class="dim small">
            {own.sum}
            {added && `, before ${added}`}
          </span>
        </p>
      </div>
      <div class="play-spread stack">
        {chance === null ? (
          <p class="dim small">The other side's numbers are secret.</p>
        ) : roll.throws.length > 1 ? (
          <Meter share={chance} />
        ) : (
          <OddsBar odds={odds} legend />
        )}
      </div>
    </div>
  );
}

interface RollButtonProps {
  label: string;
  /** Whose dice may be typed, in the order in which they are used. */
  throwers: string[];
  blind?: boolean;
  disabled?: boolean;
  onRoll: (dice?: number[]) => unknown;
}

/** One tap rolls. Beside it, where that is allowed, is the way to type a real die's face. */
export function RollButton({ label, throwers, blind, disabled, onRoll }: RollButtonProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const mayType = isSpaceMan.value || (view.value.table.real_dice && !blind);
  const several = throwers.length > 1;
  const sendTyped = () => {
    const faces = (typed ?? "").split(/[\s,;]+/).filter(Boolean);
    return faces.length && faces.every((face) => /^(0?[1-9]|1\d|20)$/.test(face))
      ? onRoll(faces.map(Number))
      : toast("Type the face of a d20: a number from 1 to 20.", "red");
  };
  if (typed !== null && mayType)
    return (
      <Form class="row play-typed" onSubmit={sendTyped}>
        <Button icon="back" label="Roll on screen" onClick={() => setTyped(null)} />
        <TextField
          class="grow"
          label={several ? `Faces, in order: ${throwers.join(", ")}` : "Face of the die"}
          inputMode={several ? undefined : "numeric"}
          placeholder={several ? "14 7" : "1 to 20"}
          value={typed}
          onInput={setTyped}
        />
        <Button type="submit" kind="primary" disabled={disabled}>
          Use it
        </Button>
      </Form>
    );
  const startTyping = () => {
    const around = document.activeElement?.closest("dialog, .play-roll");
    setTyped("");
    setTimeout(() => around?.querySelector<HTMLElement>(".play-typed input")?.focus());
  };
  return (
    <div class="row play-go">
      {mayType && (
        <Button icon="pen" onClick={startTyping}>
          Real {several ? "dice" : "die"}
        </Button>
      )}
      <Button
        kind="primary"
        big
        icon="die"
        class="grow"
        data-next
        disabled={disabled}
        onClick={() => onRoll()}
      >
        {label}
      </Button>
    </div>
  );
}

/** The names of those in a roll for whom this seat may type a die. */
export const throwersOf = (roll: RollView | undefined) =>
  roll?.throws.filter(({ mine }) => mine).map(({ name }) => name) ?? [];
