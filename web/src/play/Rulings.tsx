import type { Card, Command } from "../api";
import { Chip, Stepper, signed } from "../ui";
import { TraitChips, type Traits } from "./RollControls";

/** The Space Man's calls on one action, as its command takes them. */
export interface Rulings {
  modifier?: number;
  unaware?: boolean;
  kit?: boolean;
  ledge?: number;
  defence?: Traits & { modifier?: number };
}

interface RulingsProps {
  command: Command;
  defenders: Card[];
  value: Rulings;
  onChange: (rulings: Rulings) => void;
}

function Dial(props: Parameters<typeof Stepper>[0]) {
  return (
    <div class="row spread">
      {props.label}
      <Stepper format={signed} {...props} />
    </div>
  );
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
        {command.do === "first_aid"
          ? lamp("kit", "There is a kit to hand")
          : !!command.target && lamp("unaware", "Unaware: no defence")}
        <Dial label="Modifier" value={value.modifier ?? 0} onChange={(modifier) => set({ modifier })} />
        {(command.do === "trip" || command.do === "shove") && (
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
