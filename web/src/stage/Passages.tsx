import { cast, type PassageView, type SpeakerView, view } from "../api";
import { Blocks } from "../binder/Blocks";
import { classes, Portrait } from "../ui";
import { useFitted } from "./fitting";
import "./stage.css";

/** The card of whoever spoke, if they are in sight. */
export const cardOf = ({ name, portrait }: SpeakerView) =>
  cast.value.find(
    (one) => (one.backstage?.alias ?? one.name) === name && (one.backstage || one.portrait === portrait),
  );

function Passage({ passage: { speaker, blocks } }: { passage: PassageView }) {
  const card = speaker && cardOf(speaker);
  return (
    <div class={classes("stage-passage", speaker && "spoken")}>
      {speaker && (
        <Portrait
          seed={speaker.portrait}
          face={speaker.face}
          picture={speaker.picture}
          name={speaker.name}
          side={card?.side ?? "bystander"}
          baddie={card?.kind !== "crew"}
          size="2.6em"
        />
      )}
      <div class="grow">
        {speaker && <p class="stage-speaker">{speaker.name}</p>}
        <Blocks blocks={blocks} />
      </div>
    </div>
  );
}

/** What has been read and said, with the newest in view. */
export function Passages() {
  const { passages } = view.value;
  const box = useFitted<HTMLElement>(passages);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="stage-words" aria-label="What was said" tabIndex={0} ref={box}>
      {passages.map((passage) => (
        <Passage key={passage.id} passage={passage} />
      ))}
    </section>
  );
}
