import type { Card } from "../api";
import { Face } from "../table/Face";
import { Chip, spaced } from "../ui";

interface PeoplePickerProps {
  label: string;
  cards: Card[];
  chosen: (string | undefined)[];
  onPick: (id: string) => void;
}

export function PeoplePicker({ label, cards, chosen, onPick }: PeoplePickerProps) {
  return (
    <fieldset class="play-people">
      <legend class="label">{label}</legend>
      <div class="row wrap tight">
        {cards.map((one) => (
          <Chip key={one.id} on={chosen.includes(one.id)} onClick={() => onPick(one.id)}>
            <Face card={one} size="1.9rem" />
            {one.name}
            {one.state !== "ok" && <span class="dim small"> {spaced(one.state)}</span>}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}
