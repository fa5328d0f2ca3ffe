import { useState } from "preact/hooks";
import { card, send, type Trait } from "../../api";
import { Button, capital, Form, Select, storedDraft } from "../../ui";
import { myTraits } from "../Briefing";
import { story } from "../current";

function Question({ trait: { who, kind, text }, skip }: { trait: Trait; skip: () => void }) {
  const [tag, setTag] = useState("");
  return (
    <Form class="notice stack tight" onSubmit={() => send({ do: "retag", who, text, tags: [tag] })}>
      <p class="small">
        {card(who)?.name} has the {capital(kind)} <b>{text}</b>. When does it{" "}
        {kind === "flaw" ? "get in the way" : "help"}?
      </p>
      <div class="row tight">
        <Select
          class="grow"
          bare
          label={`${text} counts for`}
          value={tag}
          options={[["", "Pick one…"], ...Object.entries(story().billing.tags)]}
          onChange={setTag}
        />
        <Button type="submit" disabled={!tag}>
          Set
        </Button>
        <Button kind="quiet" onClick={skip}>
          Skip
        </Button>
      </div>
    </Form>
  );
}

/** Asks, one at a time, about this player's Specialties and Flaws that the story has no fair guess at. */
export function TagQuestion() {
  const skipped = storedDraft<string[]>("skipped-traits");
  const keyOf = ({ who, text }: Trait) => `${who} ${text}`;
  const trait = myTraits().find(
    (each) => !each.tags.length && card(each.who)?.state !== "dead" && !skipped.value?.includes(keyOf(each)),
  );
  if (!trait) return null;
  const skip = () => {
    skipped.value = [...(skipped.value ?? []), keyOf(trait)];
  };
  return <Question key={keyOf(trait)} trait={trait} skip={skip} />;
}
