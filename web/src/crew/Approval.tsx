import { useState } from "preact/hooks";
import { type Card, isSpaceMan, send } from "../api";
import { editCharacter } from "../editor/open";
import { storyRunning } from "../story/availability";
import { Button, openSheet, Sheet, TextField } from "../ui";

export function edit({ id, name, numbers }: Card): void {
  if (!numbers) return;
  editCharacter({
    title: `Edit ${name}`,
    character: numbers.sheet,
    draft: `sheet ${id}`,
    who: id,
    save: "Save",
    onSave: (character, revision) => send({ do: "edit", who: id, character, revision }),
  });
}

function SendBack({ card: { id, name }, onClose }: { card: Card; onClose: () => void }) {
  const [word, setWord] = useState("");
  const footer = (
    <Button
      kind="primary"
      onClick={async () => (await send({ do: "send_back", who: id, word })) && onClose()}
    >
      Send back
    </Button>
  );
  return (
    <Sheet title={`Send ${name} back`} onClose={onClose} footer={footer} sticky>
      <TextField
        label="What should change?"
        rows={3}
        value={word}
        onInput={setWord}
        maxLength={4000}
        autofocus
      />
    </Sheet>
  );
}

export const sendBack = (card: Card) => openSheet((close) => <SendBack card={card} onClose={close} />);

/** Where a sheet that isn't approved stands, and what this seat can do about it. */
export function Approval({ card }: { card: Card }) {
  if (card.approval === "approved") return null;
  const returned = card.approval === "returned";
  if (isSpaceMan.value)
    return (
      <div class="row wrap fill">
        {returned && <p class="notice">Sent back. {card.approval_word}</p>}
        <Button
          kind="good"
          icon="check"
          aria-label={`Approve ${card.name}`}
          onClick={() => send({ do: "approve", who: card.id })}
        >
          Approve
        </Button>
        {!returned && (
          <Button aria-label={`Send back ${card.name}`} onClick={() => sendBack(card)}>
            Send back
          </Button>
        )}
      </div>
    );
  if (!card.mine || (!returned && storyRunning())) return null;
  if (!returned)
    return <p class="notice small">Waiting for the Space Man's approval. You can roll meanwhile.</p>;
  return (
    <div class="notice stack tight" role="status">
      <p>The Space Man sent {card.name} back.</p>
      <p class="prose">
        <b>{card.approval_word}</b>
      </p>
      <Button kind="primary" icon="pen" onClick={() => edit(card)}>
        Mend the sheet
      </Button>
    </div>
  );
}
