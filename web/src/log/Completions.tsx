import { useEffect } from "preact/hooks";
import { isSpaceMan, me, myCards, people, view } from "../api";
import { Button } from "../ui";
import { commandFor, completions, type Setting } from "./slash";

function setting(to: string | null): Setting {
  const characters = myCards.value.filter(({ state }) => state !== "dead");
  const own = characters.filter(({ owner }) => owner === me.value.id);
  const turn = view.value.situation?.turn;
  return {
    seats: people.value.filter(({ id }) => id !== me.value.id),
    characters,
    // The Space Man has many, some of them hidden, so he names the one that he means.
    usual: isSpaceMan.value ? undefined : (own.find(({ id }) => id === turn) ?? own[0]),
    to,
  };
}

export const typedCommand = (text: string, to: string | null) => commandFor(text, setting(to));

interface Props {
  text: string;
  box: HTMLElement | null;
  onPick: (text: string) => void;
}

/** A tap takes one. So does the right arrow at the end of the box, or Tab when only one is left. */
export function Completions({ text, box, onPick }: Props) {
  const found = completions(text, setting(null));
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const input = event.target;
      if (!(input instanceof HTMLInputElement) || !found[0] || event.shiftKey) return;
      const atTheEnd = input.selectionStart === text.length;
      if (!(event.key === "Tab" ? found.length === 1 : event.key === "ArrowRight" && atTheEnd)) return;
      event.preventDefault();
      onPick(found[0].text);
    };
    box?.addEventListener("keydown", onKey);
    return () => box?.removeEventListener("keydown", onKey);
  });
  if (!found.length) return null;
  return (
    <fieldset class="row tight wrap" aria-label="Completions">
      {found.map(({ label, text: completed }) => (
        <Button key={completed} onClick={() => onPick(completed)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
