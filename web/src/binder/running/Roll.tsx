import {
  type Card,
  type CommandNamed,
  cast,
  type DieView,
  entries,
  type RollSpan,
  send,
  undone,
  view,
  visibleEntries,
} from "../../api";
import { Face, shortName } from "../../table/Face";
import { classes, Icon, LEVEL_NAMES, toast } from "../../ui";
import { useMark } from "./marks";

type Task = Omit<CommandNamed<"task">, "who">;

/**
 * The first roll of those Attributes that somebody made after a time, or the die that a biscuit bought instead.
 * It is null if their roll was called off first.
 */
function rolledSince(since: number, who: string, { attributes }: Task): DieView | null | undefined {
  let found: DieView | undefined;
  for (const { id, at, lines } of visibleEntries.value) {
    if (at <= since || undone.value.has(id)) continue;
    const own = lines.filter((line) => line.who === who);
    if (!found && own.some(({ what }) => what === "cancelled")) return null;
    const roll = own.find(({ amendable }) => amendable?.attributes.join() === attributes.join())?.roll;
    if (roll && found && !own.some(({ what }) => what === "rerolls")) break;
    found = roll ?? found;
  }
  return found;
}

function Outcome({ card, task, since }: { card: Card; task: Task; since: number }) {
  const roll = rolledSince(since, card.id, task);
  if (roll === null) return null;
  if (roll)
    return (
      <span class={classes("toned", roll.level)}>
        {shortName(card)}: <b>{LEVEL_NAMES[roll.level]}</b>
      </span>
    );
  const waits = view.value.rolls.some(({ throws }) => throws.some(({ who }) => who === card.id));
  return waits ? <span class="dim">{shortName(card)} is rolling…</span> : null;
}

/** A roll in his text. Its words ask everyone, and a face asks one. The results follow the faces. */
export function Roll({ span }: { span: RollSpan }) {
  const task = span.command as Task;
  const [asked = {}, setAsked] = useMark<Record<string, number>>(span);
  const crew = cast.value.filter(({ kind, state }) => kind === "crew" && state === "ok");
  const ask = (some: Card[]) => {
    if (!some.length) return toast("No Crew Member is fit to roll.", "amber");
    const since = entries.value.at(-1)?.at ?? 0;
    setAsked({ ...asked, ...Object.fromEntries(some.map(({ id }) => [id, since])) });
    for (const { id } of some) send({ ...task, who: id, ask: true });
  };
  return (
    <span class="binder-roll">
      <button
        type="button"
        class="binder-roll-words"
        aria-label={`${span.text}: ask everyone`}
        title="Ask everyone"
        onClick={() => ask(crew)}
      >
        <Icon name="die" /> {span.text}
      </button>
      {crew.length > 1 && (
        <span class="binder-roll-faces">
          {crew.map((one) => (
            <button
              key={one.id}
              type="button"
              aria-label={`${span.text}: ask ${one.name}`}
              title={`Ask ${one.name}`}
              onClick={() => ask([one])}
            >
              <Face card={one} size="var(--face-size)" />
            </button>
          ))}
        </span>
      )}
      <span class="binder-outcomes" role="status">
        {cast.value.map((one) => {
          const since = asked[one.id];
          return since !== undefined && <Outcome key={one.id} card={one} task={task} since={since} />;
        })}
      </span>
    </span>
  );
}
