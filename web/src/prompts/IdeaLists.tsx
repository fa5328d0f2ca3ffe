import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type BigRollView, send, view } from "../api";
import { Button, classes, Icon } from "../ui";
import { Reading } from "./Reading";
import "./prompts.css";

/** A roll that he opened by hand. It stays open until a newer one than `newest` comes. */
const opened = signal<{ id: string; newest: number } | null>(null);

function IdeaList({ roll, open, onOpen }: { roll: BigRollView; open: boolean; onOpen: () => void }) {
  // The words that he is editing. They stay when another roll comes.
  const [chosen, choose] = useState<string | null>(null);
  const title = `Ideas for ${roll.roller}`;
  if (!open && chosen === null)
    return (
      <Button kind="quiet" icon="star" class="prompts-folded" onClick={onOpen}>
        {title}
      </Button>
    );
  return (
    <section class={classes("prompts-ideas", roll.level)} aria-label={title}>
      <header class="row spread">
        <p class="label" title="Only you see these">
          <Icon name="lock" /> {title}
        </p>
        {chosen === null && (
          <Button kind="quiet" icon="shuffle" onClick={() => send({ do: "more_ideas", roll: roll.id })}>
            More
          </Button>
        )}
      </header>
      {chosen === null ? (
        roll.ideas.map((idea) => (
          <button key={idea} type="button" class="prompts-idea" onClick={() => choose(idea)}>
            <span class="grow">{idea}</span>
            <Icon name="next" />
          </button>
        ))
      ) : (
        <Reading words={chosen} onDone={() => choose(null)} />
      )}
    </section>
  );
}

/** Only one roll in the whole log shows its ideas, so older ones fold away by themselves. */
export function IdeaLists({ entry }: { entry: string }) {
  const rolls = [...view.value.big_rolls].sort((a, b) => b.number - a.number);
  const newest = rolls[0]?.number ?? 0;
  const open = opened.value?.newest === newest ? opened.value.id : rolls[0]?.id;
  return (
    <>
      {rolls
        .filter((roll) => roll.entry === entry)
        .map((roll) => (
          <IdeaList
            key={roll.id}
            roll={roll}
            open={roll.id === open}
            onOpen={() => (opened.value = { id: roll.id, newest })}
          />
        ))}
    </>
  );
}
