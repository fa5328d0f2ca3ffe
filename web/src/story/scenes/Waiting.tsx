import { isWatcher, me, type Prompt } from "../../api";
import { Button, Icon } from "../../ui";
import { choose, story } from "../current";
import { useAnnouncedHeading } from "../useAnnouncedHeading";

/** While others are in scenes that this seat can't see. */
export function Waiting({ prompt }: { prompt: Prompt }) {
  const [goOn] = prompt.options;
  const heading = useAnnouncedHeading(prompt.question);
  const asked = story().votes.some(({ seat }) => seat === me.value.id);
  return (
    <section class="story-waiting stack tight centred" aria-label="Waiting">
      <Icon name="clock" />
      <h3 tabIndex={-1} ref={heading}>
        {prompt.question}
      </h3>
      <p class="dim">Something is happening out of your sight. You could always ask.</p>
      {goOn && !isWatcher.value && (
        <Button kind="quiet" disabled={asked} onClick={() => choose(prompt, goOn.id)}>
          {goOn.label}
        </Button>
      )}
    </section>
  );
}
