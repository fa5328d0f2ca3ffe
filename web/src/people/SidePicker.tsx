import { Chip, capital } from "../ui";
import { SIDE_TONES, type Side } from "./sides";
import "./people.css";

interface SidePickerProps {
  name: string;
  side: Side;
  /** Offers the crew's own side too. */
  all?: boolean;
  onChange: (side: Side) => unknown;
}

export function SidePicker({ name, side, all, onChange }: SidePickerProps) {
  const sides = (Object.keys(SIDE_TONES) as Side[]).filter((each) => all || each === side || each !== "crew");
  return (
    <fieldset class="people-sides" aria-label={`${name}'s side`}>
      {sides.map((each) => (
        <Chip key={each} on={each === side} tone={SIDE_TONES[each]} onClick={() => onChange(each)}>
          {capital(each)}
        </Chip>
      ))}
    </fieldset>
  );
}
