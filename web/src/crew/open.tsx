import { card } from "../api";
import { openSheet, Sheet } from "../ui";
import { CharacterSheet } from "./CharacterSheet";

/** Opens someone's sheet over the game, as far as this seat may see it. */
export function openCharacter(id: string): void {
  openSheet((close) => {
    const shown = card(id);
    return (
      <Sheet title={shown?.name ?? "Gone"} onClose={close}>
        {shown ? <CharacterSheet card={shown} /> : <p>They are no longer at the table.</p>}
      </Sheet>
    );
  });
}
