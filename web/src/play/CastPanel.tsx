import { type Card, cast, isSpaceMan, view, zoneName } from "../api";
import { withTheCrew } from "../people/sides";
import { classes, Empty } from "../ui";
import { CastList, crowded } from "./CastCard";
import { Melee, meleesAmong } from "./Melee";
import { WaitingRoll } from "./OpenRolls";
import { Order } from "./Order";
import "./cast.css";

/** Those in melee, and then the rest: the crew's side facing the enemies, where there are both, and bystanders. */
function Company({ cards, tv }: { cards: Card[]; tv?: boolean }) {
  const melees = meleesAmong(cards);
  const engaged = melees.flat(2);
  const free = cards.filter((one) => !engaged.includes(one));
  const isEnemy = ({ side }: Card) => side === "enemy";
  const sides = [free.filter(withTheCrew), free.filter(isEnemy)].filter((side) => side.length);
  const bystanders = free.filter(({ side }) => side === "bystander");
  const facing = cards.some(withTheCrew) && cards.some(isEnemy);
  // Side by side, a few against many would leave half of the stage empty.
  const [left = [], right = []] = sides;
  const lopsided = crowded.value && (tv || Math.abs(left.length - right.length) > 1);
  return (
    <>
      {melees.length > 0 && (
        <div class="grid play-melees">
          {melees.map((melee) => (
            <Melee key={melee[0][0]?.id} sides={melee} tv={tv} />
          ))}
        </div>
      )}
      {sides.length > 0 && (
        <div class={classes(facing && (lopsided ? "play-ranks" : "play-facing"))}>
          {sides.map((side) => (
            <CastList
              key={side.some(isEnemy)}
              class={`grid play-cast play-${side.some(isEnemy) ? "baddie" : "crew"}`}
              cards={side}
              tv={tv}
            />
          ))}
        </div>
      )}
      {bystanders.length > 0 && <CastList class="grid play-cast" cards={bystanders} tv={tv} />}
    </>
  );
}

/** Whether a zone fits in half the width, even on a phone. */
const isSparse = (zone: string, cards: Card[]) => cards.length < 2 && zoneName(zone).length <= 18;

const ZOOMS = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.6, 0.5];

/** A television can't be scrolled, so its cast is zoomed out until it fits. */
function shrinkToFit(stage: HTMLElement | null): void {
  const panel = stage?.closest(".panel");
  if (!stage || !panel) return;
  for (const zoom of ZOOMS) {
    stage.style.zoom = `${zoom}`;
    if (panel.scrollHeight <= panel.clientHeight) return;
  }
}

/** Each zone, with who is in it and the weapons that lie there. */
export function places(except: Card[] = []) {
  const { zones, dropped } = view.value;
  return [...new Set([...zones, ...dropped.map(({ zone }) => zone)])].map((zone) => ({
    zone,
    cards: cast.value.filter((one) => one.zone === zone && !except.includes(one)),
    lying: dropped.filter((item) => item.zone === zone).map(({ weapon }) => weapon.name),
  }));
}

/** The order, the zones and the cast. */
export function CastPanel({ tv }: { tv?: boolean }) {
  const { situation, zones, rolls } = view.value;
  const outside = cast.value.filter(({ id }) => situation && !situation.order.includes(id));
  const all = places(outside);
  const busy = all.filter(({ cards, lying }) => cards.length || lying.length);
  const vacant = all.filter((place) => place.zone && !busy.includes(place)).map(({ zone }) => zone);
  if (!cast.value.length && !situation)
    return tv || isSpaceMan.value ? (
      <Empty note="Enjoy it while it lasts.">Nobody is aboard yet.</Empty>
    ) : null;
  return (
    <div
      class={classes(
        "stack play-stage",
        tv && "play-tv",
        !situation && "play-calm",
        crowded.value && "play-crowded",
      )}
      ref={tv ? (stage) => shrinkToFit(stage) : undefined}
    >
      {situation && <Order situation={situation} />}
      {tv && rolls.length > 0 && (
        <ul class="stack tight">
          {rolls.map((roll) => (
            <WaitingRoll key={roll.id} roll={roll} tv />
          ))}
        </ul>
      )}
      <div class="play-zones">
        {busy.map(({ zone, cards, lying }) => (
          <section
            key={zone}
            class={classes("stack play-zone", situation && isSparse(zone, cards) && "sparse")}
            aria-label={zone || "Cast"}
          >
            {zones.some(Boolean) && <h3 class="tape">{zoneName(zone)}</h3>}
            <Company cards={cards} tv={tv} />
            {lying.length > 0 && <p class="dim small">Lying here: {lying.join(", ")}</p>}
          </section>
        ))}
        {outside.length > 0 && (
          <section class="stack play-zone" aria-label="Outside the fight">
            <h3 class="ruled">Outside the fight</h3>
            <Company cards={outside} tv={tv} />
          </section>
        )}
      </div>
      {vacant.length > 0 && <p class="dim small">Nobody in sight: {vacant.join(", ")}</p>}
    </div>
  );
}
