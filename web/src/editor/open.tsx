import type { Character } from "../api";
import { lazy, openSheet } from "../ui";

const Editor = lazy(async () => (await import("./Editor")).Editor);

export interface Editing {
  title: string;
  /** A Crew Member is held to the rules of creation, and a baddie to none. */
  character: Character;
  /** The name under which unsaved typing is kept; by default, the title. */
  draft?: string;
  /** The id of the character at the table whose sheet this is. The editor then follows what happens to it. */
  who?: string;
  /** The label of the button that saves. */
  save: string;
  /** The editor stays open, with nothing lost, if this resolves to null (as a refused `send` does) or rejects. */
  onSave: (character: Character, revision?: string | null) => Promise<unknown>;
}

export function editCharacter(editing: Editing): void {
  openSheet((close) => <Editor {...editing} onClose={close} />);
}
