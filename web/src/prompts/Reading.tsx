import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "../api";
import { Button, TextField } from "../ui";

/** Words that he may change, and then read out. */
export function Reading({ words, onDone }: { words: string; onDone: () => void }) {
  const [text, setText] = useState(words);
  const box = useRef<HTMLDivElement>(null);
  // The button takes the focus, as the field would raise a phone's keyboard.
  useLayoutEffect(() => box.current?.querySelector("button")?.focus(), []);
  const read = async () => (await send({ do: "speak", text })) && onDone();
  return (
    <div class="stack tight" ref={box}>
      <TextField bare label="What to read out" rows={4} value={text} onInput={setText} />
      <div class="row">
        <Button kind="primary" icon="send" disabled={!text.trim()} onClick={read}>
          Read out
        </Button>
        <Button kind="quiet" onClick={onDone}>
          Back
        </Button>
      </div>
    </div>
  );
}
