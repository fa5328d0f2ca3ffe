import type { Character } from "../api";
import { lazy, openSheet } from "../ui";

const Editor = lazy(async () => (await import("./Editor")).Editor);

export interface Editing {
  title: string;
  /** A Crew Member is held to the rules of creation, and a baddie to none. */
  character: Character;
  /** Only the name, portrait, looks and background may change. */
  looksOnly?: boolean;
  /** The label of the button that saves. */
  save: string;
  /** The editor stays open, with nothing lost, if this resolves to null (as a refused `send` does) or rejects. */
  onSave: (character: Character) => Promise<unknown>;
}

export function editCharacter(editing: Editing): void {
  openSheet((close) => <Editor {...editing} onClose={close} />);
}
