import { card, isWatcher, me, type Prompt } from "../../api";
import { useTurnAlert } from "../../play/useTurnAlert";
import { shortName } from "../../table/Face";
import { Enemy } from "../Choices";
import { alone, holdsUp, questionId, story, timed } from "../current";
import { useAnnouncedHeading } from "../useAnnouncedHeading";
import { Hint } from "./Hint";
import { IdeaBox } from "./IdeaBox";
import { SceneOption } from "./SceneOption";
import { TagQuestion } from "./TagQuestion";
import "./choices.css";

/** Drawn afresh for each question, so that nothing opened for one can answer the next. */
export function SceneChoices({ prompt }: { prompt: Prompt }) {
  const { clock } = story();
  const { deciders, foes, question, options, scene, improvise, apart } = prompt;
  const heading = useAnnouncedHeading(
    [
      ...foes.map(({ name, intent }) => `${name} ${intent}.`),
      ...(clock.started === false ? [] : [`${clock.name}: ${timed(clock.left)}.`]),
      question,
    ].join(" "),
  );
  const star = card(scene?.star ?? null);
  const myTurn = !alone() && deciders.includes(me.value.id) && (improvise === null || !!star || !!apart);
  const call = myTurn ? "Your turn" : !alone() && holdsUp() ? "Your vote" : undefined;
  useTurnAlert(call, call && questionId(prompt), true);
  const playing = !isWatcher.value;
  return (
    <section class="story-choices in-scene stack" aria-label="Choices" data-prompt={prompt.id}>
      {foes.map((foe) => (
        <Enemy key={foe.id} foe={foe} />
      ))}
      <div class="row spread">
        <h3 tabIndex={-1} ref={heading}>
          {question}
        </h3>
        {star && !apart && <span class="label story-star">{shortName(star)}'s scene</span>}
      </div>
      {playing && <Hint prompt={prompt} />}
      {options.map((option) => (
        <SceneOption key={option.id} prompt={prompt} option={option} />
      ))}
      {playing && improvise !== null && <IdeaBox prompt={prompt} />}
      {playing && improvise !== null && !apart && <TagQuestion />}
    </section>
  );
}
