import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, type Ideas, type Prompt } from "../../api";
import { announce, Button, Form, storedDraft, TextField } from "../../ui";
import { chosenAt } from "../current";
import { LONGEST_TYPING, openOracle } from "../Improvising";
import { SceneOption } from "./SceneOption";

const MOST_MEANINGS = 3;

type Answer = Ideas & { text: string };

function Meanings({ prompt, answer: { ideas, reply, text } }: { prompt: Prompt; answer: Answer }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Taking the focus puts a phone's keyboard away. After a miss it stays, for another try.
    if (ideas.length) box.current?.querySelector("h4")?.focus({ preventScroll: true });
    else announce(reply);
    box.current?.scrollIntoView({ block: "nearest" });
  }, [ideas]);
  return (
    <div class="story-meanings stack" ref={box}>
      {ideas.length ? (
        <h4 tabIndex={-1}>You mean…</h4>
      ) : (
        <p>
          <span class="story-prose">{reply}</span> <span class="dim small">That cost nothing.</span>
        </p>
      )}
      {ideas.slice(0, MOST_MEANINGS).map((idea) => (
        <SceneOption key={idea.id} prompt={prompt} option={idea} text={text} />
      ))}
      {ideas.length > 0 && <p class="dim small">Not what you meant? Try other words. It costs nothing.</p>}
    </div>
  );
}

/** What is typed outlives a reload, and a scene that friends move on from. It goes once this player chooses. */
export function IdeaBox({ prompt }: { prompt: Prompt }) {
  const draft = storedDraft<string>("story-idea");
  const typed = draft.value ?? "";
  const [answer, setAnswer] = useState<Answer>();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const before = chosenAt.peek();
    return chosenAt.subscribe((at) => {
      if (at !== before) draft.value = null;
    });
  }, []);
  const type = (text: string) => {
    draft.value = text.slice(0, LONGEST_TYPING) || null;
  };
  const ask = async () => {
    const text = typed.trim();
    if (text) setAnswer({ ...(await api("POST ~/ideas", { body: { text } })), text });
  };
  const mention = (thing: string) => {
    const input = box.current?.querySelector("input") as HTMLInputElement;
    const verb = typed.trim();
    type(`${verb} ${thing}`);
    input.value = draft.value ?? "";
    input.focus();
    // With nothing typed yet, what is to be done comes before the thing.
    if (!verb) input.setSelectionRange(0, 0);
  };
  return (
    <div class="story-idea stack" ref={box}>
      <Form class="row tight" onSubmit={ask}>
        <TextField
          class="grow"
          bare
          label="Your own idea"
          placeholder="Or type your own idea…"
          value={typed}
          onInput={type}
          maxLength={LONGEST_TYPING}
        />
        <Button type="submit" kind={typed ? "good" : undefined} icon="send" label="Try it" />
      </Form>
      {answer?.text === typed.trim() ? <Meanings prompt={prompt} answer={answer} /> : null}
      <p class="story-things">
        {prompt.scene?.things.map((thing) => (
          <button key={thing} type="button" onClick={() => mention(thing)}>
            {thing}
          </button>
        ))}
        <button type="button" class="story-oracle" onClick={openOracle}>
          Ask the oracle
        </button>
      </p>
    </div>
  );
}
