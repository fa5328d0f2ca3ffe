import type { ComponentChildren } from "preact";
import type { Choice } from "../api";
import { Button, classes, percent } from "../ui";
import { Meter } from "./RollControls";

/** The chance, or against secret numbers the character's own total. */
function Prospect({ choice: { chance, total } }: { choice: Choice }) {
  if (total === null) return null;
  return (
    <span class="play-prospect">
      <span class="readout teal">{chance === null ? total : percent(chance)}</span>{" "}
      {chance === null ? <span class="dim">your total</span> : <Meter share={chance} />}
    </span>
  );
}

interface TileProps {
  picture: ComponentChildren;
  label: string;
  detail: string;
  whyNot: string | null;
  choice?: Choice;
  /** Given, the tile is one of several that can be selected. */
  on?: boolean;
  class?: string;
  /** Without it, the tile only says why not. */
  onClick?: (() => unknown) | false;
}

/** Something that can be done, with its chance and what is at stake; or why it can't. */
export function Tile({ picture, label, detail, whyNot, choice, on, class: extra, onClick }: TileProps) {
  const content = (
    <>
      {picture}
      <span class="grow">
        <b>{label}</b> <span class="play-detail">{whyNot ?? detail}</span>
      </span>{" "}
      {choice && !whyNot && <Prospect choice={choice} />}
    </>
  );
  const look = classes("play-tile", whyNot && "barred", extra);
  if (!onClick) return <p class={look}>{content}</p>;
  return (
    <Button
      class={look}
      aria-pressed={on}
      data-next={(!whyNot && choice?.rolls) || undefined}
      onClick={onClick}
    >
      {content}
    </Button>
  );
}
