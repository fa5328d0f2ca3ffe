import type { Card, Command } from "../api";
import { type RollChoices, takes } from "../api";
import { Chip, Dial, signed } from "../ui";
import { TraitChips, type Traits } from "./RollControls";

/** The Space Man's calls on one action, as its command takes them. */
export type Rulings = Pick<RollChoices, "modifier" | "unaware" | "kit" | "ledge"> & {
  defence?: Traits & { modifier?: number };
};

interface RulingsProps {
  command: Command;
  defenders: Card[];
  value: Rulings;
  onChange: (rulings: Rulings) => void;
}

export function RulingsFields({ command, defenders, value, onChange }: RulingsProps) {
  const set = (changes: Rulings) => onChange({ ...value, ...changes });
  const { defence } = value;
  const [defender, second] = defenders;
  const lamp = (name: "kit" | "unaware", label: string) => (
    <Chip tone="amber" on={!!value[name]} onClick={() => set({ [name]: !value[name] || undefined })}>
      {label}
    </Chip>
  );
  return (
    <details>
      <summary>The Space Man's say</summary>
      <div class="stack tight">
        {takes(command, "kit") && lamp("kit", "There is a kit to hand")}
        {takes(command, "unaware") && lamp("unaware", "Unaware: no defence")}
        <Dial
          format={signed}
          label="Modifier"
          value={value.modifier ?? 0}
          onChange={(modifier) => set({ modifier })}
        />
        {takes(command, "ledge") && (
          <Dial
            label="Drop beside them"
            value={value.ledge ?? 0}
            min={0}
            format={(metres) => `${metres} m`}
            onChange={(ledge) => set({ ledge: ledge || undefined })}
          />
        )}
        {defender && (
          <Dial
            format={signed}
            label="Defence modifier"
            value={defence?.modifier ?? 0}
            onChange={(modifier) => set({ defence: { ...defence, modifier } })}
          />
        )}
        {defender && !second && (
          <TraitChips
            label={`${defender.name}'s defence`}
            from={defender.numbers?.sheet}
            value={defence}
            onChange={(traits) => set({ defence: traits })}
          />
        )}
      </div>
    </details>
  );
}
