import type { ComponentChildren } from "preact";
import type { Deck, Space } from "../api";
import { classes } from "../ui";
import { story } from "./current";
import "./deck.css";

const MARGIN = 1; // metres
const LARGEST_TYPE = 1.4;
/** Of the type's size. */
const LETTER_WIDTH = 0.5;
const LINE_HEIGHT = 1.1;

export const TONES = { good: "teal", bad: "red", plain: "amber" } as const;

export const peopleIn = (room: string) => story().people.filter((person) => person.room === room);

interface Line {
  text: string;
  tone: string;
}

const line = (text: string, tone: string): Line => ({ text, tone });

/** The room's name, with `notes` under it. */
export function RoomLabel({ room: { name, centre, label }, notes = [] }: { room: Space; notes?: Line[] }) {
  const lines = [
    ...(name.length * LETTER_WIDTH > label[0] ? name.split(" ") : [name]).map((text) => line(text, "name")),
    ...notes,
  ];
  const size = Math.min(LARGEST_TYPE, label[1] / LINE_HEIGHT / lines.length);
  return (
    <>
      {lines.map(({ text, tone }, index) => (
        <text
          key={index}
          class={tone}
          x={centre[0]}
          y={centre[1] + (index + 0.8 - lines.length / 2) * size * LINE_HEIGHT}
          font-size={Math.min(size, label[0] / LETTER_WIDTH / text.length)}
        >
          {text}
        </text>
      ))}
    </>
  );
}

interface DrawingProps {
  deck: Deck;
  /** A room's classes. */
  look: (id: string) => string;
  /** It lies on its side, bow to the right. */
  thumbnail?: boolean;
  children: ComponentChildren;
}

export function DeckDrawing({ deck, look, thumbnail, children }: DrawingProps) {
  const [across, down] = thumbnail ? [deck.height, deck.width] : [deck.width, deck.height];
  const shape = (polygon: Space["polygon"], kind: string) => (
    <polygon class={kind} points={polygon.join(" ")} />
  );
  return (
    <svg
      class={classes("deck", thumbnail && "thumbnail")}
      viewBox={`${-MARGIN} ${-MARGIN} ${across + 2 * MARGIN} ${down + 2 * MARGIN}`}
      role="img"
      aria-label={`Deck plan: ${deck.name}`}
    >
      <g transform={thumbnail ? `translate(${across}) rotate(90)` : undefined}>
        {deck.trim.map(({ polygon, kind }) => shape(polygon, `trim ${kind}`))}
        {shape(deck.hull, "hull")}
        {deck.corridors.map(({ polygon }) => shape(polygon, "corridor"))}
        {deck.rooms.map(({ id, polygon }) => shape(polygon, classes("room", look(id))))}
        <path class="doors" d={deck.doors.map((ends) => `M${ends.join(" ")}`).join("")} />
        {children}
      </g>
    </svg>
  );
}

/** The story as it stands. A thumbnail has dots in place of words. */
export function DeckPlan({ deck, thumbnail }: { deck: Deck; thumbnail?: boolean }) {
  const { here, visited, marks } = story().whereabouts;
  const look = (id: string) =>
    classes(
      visited.includes(id) && "visited",
      marks[id]?.some(({ tone }) => tone === "bad") && "marked",
      id === here && "here",
    );
  const notes = (id: string) => [
    ...(id === here ? [line("◆ You", "amber")] : []),
    ...peopleIn(id).map((person) => line(person.name, person.foe ? "red" : "person")),
    ...(marks[id] ?? []).map(({ text, tone }) => line(text, TONES[tone])),
  ];
  return (
    <DeckDrawing deck={deck} look={look} thumbnail={thumbnail}>
      {deck.rooms.map((room) => {
        if (!thumbnail) return <RoomLabel key={room.id} room={room} notes={notes(room.id)} />;
        const [first] = peopleIn(room.id).sort((a, b) => +b.foe - +a.foe);
        const [x, y] = room.centre;
        return first && <circle key={room.id} class={first.foe ? "red" : "person"} cx={x} cy={y} r={1} />;
      })}
    </DeckDrawing>
  );
}
