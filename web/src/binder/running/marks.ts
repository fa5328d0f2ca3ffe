import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Command, type OpenPage, send, undone } from "../../api";
import { storedDraft } from "../../ui";

const nameOf = (part: object) => ("name" in part ? part.name : null);

/** A name for each cue, roll and quote, which outlasts most edits: what it does, and which such it is. */
export function namesOfParts(page: OpenPage): Map<object, string> {
  const names = new Map<object, string>();
  const counts = new Map<string, number>();
  const visit = (part: unknown) => {
    if (!part || typeof part !== "object") return;
    if ("command" in part || "speaker" in part) {
      const gist = JSON.stringify("command" in part ? (part.command ?? nameOf(part)) : "quote");
      counts.set(gist, (counts.get(gist) ?? 0) + 1);
      names.set(part, `${counts.get(gist)} ${gist}`);
    }
    Object.values(part).forEach(visit);
  };
  visit(page.blocks);
  return names;
}

export const PageInUse = createContext<{ page: OpenPage; names: Map<object, string> }>(undefined as never);

/** What this browser remembers of his using a cue, a roll or a quote. */
export function useMark<T>(part: object): [T | undefined, (mark: T) => void] {
  const { page, names } = useContext(PageInUse);
  const marks = storedDraft<Record<string, T>>(`marks:${page.id}`);
  const name = names.get(part) ?? "";
  return [marks.value?.[name], (mark) => (marks.value = { ...marks.peek(), [name]: mark })];
}

/** Whether he has sent a part's command and not undone it, and how to send it, which tells whether it went. */
export function useSending(part: object): [boolean, (command: Command) => Promise<boolean>] {
  const [entry, setEntry] = useMark<string>(part);
  const use = async (command: Command) => {
    const made = (await send(command))?.entries[0];
    if (made) setEntry(made.id);
    return !!made;
  };
  return [!!entry && !undone.value.has(entry), use];
}
