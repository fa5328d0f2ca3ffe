import type { Deck, Mark, Space } from "../api";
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

function Label({ room: { id, name, centre, label } }: { room: Space }) {
  const { here, marks } = story().whereabouts;
  const line = (text: string, tone: string) => ({ text, tone });
  const mark = ({ text, tone }: Mark) => line(text, TONES[tone]);
  const lines = [
    ...(name.length * LETTER_WIDTH > label[0] ? name.split(" ") : [name]).map((text) => line(text, "name")),
    ...(id === here ? [line("◆ You", "amber")] : []),
    ...peopleIn(id).map((person) => line(person.name, person.foe ? "red" : "person")),
    ...(marks[id] ?? []).map(mark),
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

/** A thumbnail lies on its side, bow to the right, with dots in place of words. */
export function DeckPlan({ deck, thumbnail }: { deck: Deck; thumbnail?: boolean }) {
  const { here, visited, marks } = story().whereabouts;
  const [across, down] = thumbnail ? [deck.height, deck.width] : [deck.width, deck.height];
  const shape = (polygon: Space["polygon"], kind: string) => (
    <polygon class={kind} points={polygon.join(" ")} />
  );
  const look = (id: string) =>
    classes(
      "room",
      visited.includes(id) && "visited",
      marks[id]?.some(({ tone }) => tone === "bad") && "marked",
      id === here && "here",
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
        {deck.rooms.map(({ id, polygon }) => shape(polygon, look(id)))}
        <path class="doors" d={deck.doors.map((ends) => `M${ends.join(" ")}`).join("")} />
        {deck.rooms.map((room) => {
          if (!thumbnail) return <Label key={room.id} room={room} />;
          const [first] = peopleIn(room.id).sort((a, b) => +b.foe - +a.foe);
          const [x, y] = room.centre;
          return first && <circle key={room.id} class={first.foe ? "red" : "person"} cx={x} cy={y} r={1} />;
        })}
      </g>
    </svg>
  );
}
