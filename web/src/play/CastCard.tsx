import { computed, signal } from "@preact/signals";
import { type Card, card, cast, isSpaceMan, onEntry, send, view } from "../api";
import { openCharacter } from "../crew/open";
import { counterReading } from "../ship/carrying";
import { CardHealth, Face, shortName } from "../table/Face";
import { wide } from "../table/panels";
import { Badge, Biscuits, Button, classes, Icon, plural, type Tone } from "../ui";
import { openCall } from "./CallSheet";

const TONES: Record<string, Tone> = {
  dead: "grey",
  injuries: "grey",
  dying: "red",
  vacuum: "red",
  held: "red",
};
const FLINCH_MS = 1400;

const MOST_AT_EASE = 6;

/** With so many on the stage, a phone and the television draw each one smaller. */
export const crowded = computed(() => cast.value.length > MOST_AT_EASE);

const flinching = signal<(string | null)[]>([]);
onEntry(({ lines }) => {
  const hurt = lines.filter(({ what }) => what === "hurt").map(({ who }) => who);
  if (!hurt.length) return;
  flinching.value = hurt;
  setTimeout(() => {
    if (flinching.peek() === hurt) flinching.value = [];
  }, FLINCH_MS);
});

export function countdown({ state, dies_in: turns }: Card, whom = "them"): string | undefined {
  if (state !== "dying") return;
  return turns ? `Dying: ${plural(turns, "turn")} to save ${whom}` : "Dying";
}

export function CastCard({ card: one, tv }: { card: Card; tv?: boolean }) {
  const { situation } = view.value;
  const { id, name, state, melee, badges } = one;
  const onTurn = situation?.turn === id;
  const own = one.mine && !isSpaceMan.value;
  const look = classes(
    "play-card",
    one.side,
    state,
    onTurn && "on-turn",
    flinching.value.includes(id) && "flinching",
  );
  const weapon = badges.find(({ kind }) => kind === "wielding");
  // Numbers would only clutter the card of someone who is there to talk.
  const atEase = one.kind !== "crew" && one.side !== "enemy" && !situation?.order.includes(id);
  const titled = (
    <>
      {onTurn && <Icon name="play" />}
      {crowded.value && (tv || !wide.value) ? shortName(one) : name}
    </>
  );
  return (
    <li class={look}>
      <Face card={one} size="var(--face-size)" />
      <div class="play-about">
        <p>
          {tv ? (
            <b>{titled}</b>
          ) : (
            <button type="button" class="play-name" onClick={() => openCharacter(id)}>
              {titled}
            </button>
          )}
          {own && <span class="pen"> you</span>}
        </p>
        {!atEase && <CardHealth card={one} />}
        <p class="dim play-held">
          {one.side === "ally" && <b class="toned blue">Ally </b>}
          {atEase ? one.role : weapon?.text}{" "}
          {!!one.numbers?.biscuits && <Biscuits count={one.numbers.biscuits} />}
        </p>
      </div>
      {isSpaceMan.value && state === "ok" && (
        <Button
          kind="quiet"
          icon="die"
          class="play-ask"
          label={`A roll for ${name}`}
          onClick={() => openCall(id)}
        />
      )}
      <p class="row wrap play-badges">
        {one.backstage?.hidden && <Badge icon="hidden">Hidden</Badge>}
        {badges
          .filter((badge) => badge !== weapon)
          .map(({ kind, text }) => (
            <Badge key={kind} tone={TONES[kind] ?? "amber"} icon={kind === "dying" ? "clock" : undefined}>
              {kind === "dying" ? countdown(one) : text}
            </Badge>
          ))}
        {one.numbers?.counters.map((counter) => (
          <Badge key={`counter ${counter.name}`} tone={counter.value ? "teal" : "grey"}>
            {counter.name} {counterReading(counter)}
          </Badge>
        ))}
      </p>
      {melee.length > 0 && (
        <p class="sr-only">In melee with {melee.map((other) => card(other)?.name).join(", ")}</p>
      )}
      {isSpaceMan.value && situation && !situation.order.includes(id) && state !== "dead" && (
        <Button
          icon="plus"
          class="play-join"
          aria-label={`Bring in ${name}`}
          onClick={() => send({ do: "join", who: id })}
        >
          Bring in
        </Button>
      )}
    </li>
  );
}

export function CastList({ cards, tv, class: look }: { cards: Card[]; tv?: boolean; class: string }) {
  return (
    <ul class={look}>
      {cards.map((one) => (
        <CastCard key={one.id} card={one} tv={tv} />
      ))}
    </ul>
  );
}
