import type { ComponentChildren } from "preact";
import { type Card, cast, entries, type StageView, undone, view } from "../api";
import { Backdrop } from "../backdrops/Backdrop";
import { FramedPicture } from "../pictures/Picture";
import { Face, ShortName } from "../table/Face";
import { classes, Icon } from "../ui";
import { cardOf } from "./Passages";

const MOST_WITH_WHOLE_NAMES = 3;

const FALLEN: Partial<Record<Card["state"], string>> = {
  dying: "Dying",
  knocked_out: "Knocked out",
  dead: "Dead",
};

export const isCrew = ({ side }: Card) => side === "crew";

type Setting = Pick<StageView, "title" | "place" | "picture" | "backdrop" | "opening">;

/** For words that come with no scene. */
export const NOWHERE: Setting = { title: "", place: "", picture: null, backdrop: "space", opening: "" };

/** The picture or a drawn backdrop, with the title and where we are. */
export function Scenery({ stage, children }: { stage: Setting; children?: ComponentChildren }) {
  const { title, place, picture, backdrop, opening } = stage;
  return (
    <div class="stage-scenery" key={title}>
      {picture ? (
        <FramedPicture id={picture} alt="The scene's picture" />
      ) : (
        <Backdrop kind={backdrop} words={`${title}\n${opening}`} seed={place || title} />
      )}
      <div class="stage-caption">
        {place && !title.toLowerCase().endsWith(place.toLowerCase()) && (
          <p class="label">
            <Icon name="pin" /> {place}
          </p>
        )}
        {title && <h2>{title}</h2>}
      </div>
      {children}
    </div>
  );
}

/** The dead stay in the scene where they fell, which is any in which the log speaks of them. */
function isLeftBehind({ id, state }: Card): boolean {
  if (state !== "dead") return false;
  const lines = entries.value.flatMap((entry) => (undone.value.has(entry.id) ? [] : entry.lines));
  return (
    lines.findLast(({ who, what }) => who === id || what === "staged" || what === "unstaged")?.what ===
    "staged"
  );
}

/** Everyone here but the crew, with whoever spoke last lit. With no `onPick`, nothing can be tapped. */
export function Company({ onPick }: { onPick?: (card: Card) => void }) {
  const here = cast.value.filter((one) => !isCrew(one) && !isLeftBehind(one));
  const speaker = view.value.passages.at(-1)?.speaker;
  if (!here.length) return null;
  return (
    <ul class="stage-company" aria-label="Who is here">
      {here.map((one) => {
        const look = classes("stage-person", one.side, speaker && cardOf(speaker) === one && "speaking");
        const fallen = FALLEN[one.state];
        const figure = (
          <>
            <Face card={one} size="var(--figure)" />
            <span class="stage-billing">
              <b>
                {one.backstage?.hidden && <Icon name="hidden" />}{" "}
                {here.length > MOST_WITH_WHOLE_NAMES ? <ShortName card={one} /> : one.name}
              </b>
              {(fallen || here.length <= MOST_WITH_WHOLE_NAMES) && (
                <span class="dim">{fallen ?? one.role}</span>
              )}
            </span>
          </>
        );
        return (
          <li key={one.id}>
            {onPick ? (
              <button type="button" class={look} onClick={() => onPick(one)}>
                {figure}
              </button>
            ) : (
              <div class={look}>{figure}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
