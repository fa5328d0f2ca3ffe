import type { Mark, Relic, Space } from "../api";
import { DeckDrawing, RoomLabel, TONES } from "../story/DeckPlan";
import { classes, Icon, type IconName } from "../ui";
import { voyage } from "./current";

/** In metres. */
const PIN_WIDTH = 2;
const EMBLEMS: Record<string, [IconName, string]> = {
  person: ["crew", "blue"],
  object: ["crate", "teal"],
  problem: ["warning", "red"],
};

interface Pin extends Mark {
  room: Space;
  number: number;
}

export function Relics({ relics }: { relics: Relic[] }) {
  return (
    <ul class="stack tight voyage-relics">
      {relics.map(({ text, kind }) => {
        const [icon, tone] = EMBLEMS[kind] ?? ["star", "amber"];
        return (
          <li key={text} class={`row ${tone}`}>
            <Icon name={icon} /> <span class="grow">{text}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** In a row under the room's name. */
function Pins({ room: { centre, label }, pins }: { room: Space; pins: Pin[] }) {
  const width = Math.min(PIN_WIDTH, label[0] / pins.length, label[1] / 2);
  return pins.map(({ number, tone }, index) => {
    const x = centre[0] + (index + 0.5 - pins.length / 2) * width;
    return (
      <g
        key={number}
        class={`voyage-pin ${TONES[tone]}`}
        transform={`translate(${x} ${centre[1] + label[1] / 4}) scale(${width})`}
      >
        <circle r={0.46} />
        <text y={0.23} font-size={0.66}>
          {number}
        </text>
      </g>
    );
  });
}

function MarkedRoom({ room, pins }: { room: Space; pins: Pin[] }) {
  const { centre, label } = room;
  const upperHalf: Space = {
    ...room,
    centre: [centre[0], centre[1] - label[1] / 4],
    label: [label[0], label[1] / 2],
  };
  return (
    <>
      <RoomLabel room={pins.length ? upperHalf : room} />
      <Pins room={room} pins={pins} />
    </>
  );
}

/** The deck plan, with a numbered pin for each thing that has happened to it. */
export function ShipHistory() {
  const { deck, marks, relics } = voyage();
  const pins = deck.rooms
    .flatMap((room) => (marks[room.id] ?? []).map((mark) => ({ ...mark, room })))
    .map((pin, index): Pin => ({ ...pin, number: index + 1 }));
  const elsewhere = relics.filter(({ text }) => !pins.some((pin) => pin.text === text));
  const look = (id: string) =>
    classes(marks[id] && "visited", marks[id]?.some(({ tone }) => tone === "bad") && "marked");
  return (
    <div class="voyage-ship">
      <figure class="screen">
        <DeckDrawing deck={deck} look={look}>
          {deck.rooms.map((room) => (
            <MarkedRoom key={room.id} room={room} pins={pins.filter((pin) => pin.room === room)} />
          ))}
        </DeckDrawing>
      </figure>
      <div class="stack">
        {!pins.length && <p class="pen">Not a mark on her that wasn't there already.</p>}
        <ol class="stack tight voyage-key">
          {pins.map(({ number, tone, room, text }) => (
            <li key={number} class={`row ${TONES[tone]}`}>
              <b>{number}</b>
              <span class="grow">
                {text} <span class="dim">({room.name})</span>
              </span>
            </li>
          ))}
        </ol>
        {elsewhere.length > 0 && <h3 class="ruled">In your wake</h3>}
        <Relics relics={elsewhere} />
      </div>
    </div>
  );
}
