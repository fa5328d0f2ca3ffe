import type { ComponentChildren } from "preact";
import type { Gate } from "../../api";
import { classes, picker, seeded } from "../../ui";
import { gate, lastGate, voyage } from "../current";
import { laneStanding, type Standing, standings } from "./course";
import "./chart.css";

type Point = [number, number];

/** Across the page, up the page, or close on the ship and the gates just ahead of it. */
export type Framing = "across" | "upright" | "close";

/** What one step outwards and one step sideways add to a point of the drawing. */
const STEPS: Record<Framing, [Point, Point]> = {
  across: [
    [84, 0],
    [0, 66],
  ],
  upright: [
    [0, 62],
    [70, 0],
  ],
  close: [
    [104, 0],
    [0, 36],
  ],
};
const MARGIN = 40;
const CLOSE_WIDTH = 390;
const AREA_A_STAR = 1500;
const WORLDS = ["#c9785a", "#d9b36c", "#7fb2c9", "#9a8fd0", "#8fbf9a", "#c7c2b5", "#d08fa0"];

function layOut(framing: Framing) {
  const [out, side] = STEPS[framing];
  const place = ({ at: [x, y] }: Gate): Point => [x * out[0] + y * side[0], x * out[1] + y * side[1]];
  const points = voyage().gates.map(place);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  let [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  let [width, height] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  if (framing === "close") {
    [left, width] = [place(lastGate() as Gate)[0] - CLOSE_WIDTH / 5, CLOSE_WIDTH];
    [top, height] = [top + MARGIN / 2, height - MARGIN * 0.7];
  }
  return { place, left, top, width, height };
}

type Layout = ReturnType<typeof layOut>;

/** Stars, and orbits round a sun that lies behind the first gate. */
function Sky({ layout, framing }: { layout: Layout; framing: Framing }) {
  const { place, left, top, width, height } = layout;
  const { gates } = voyage();
  const next = seeded("sky");
  const share = () => next() / 2 ** 32;
  const [[dx, dy]] = STEPS[framing];
  const [x, y] = place(gates[0] as Gate);
  const step = dx + dy;
  const orbits = [...new Set(gates.map(({ at }) => Math.floor(at[0])))];
  return (
    <g class="chart-sky">
      {[1.3, 0.9, 0.55].map((reach) => (
        <circle key={reach} class="chart-sun" cx={x - 2 * dx} cy={y - 2 * dy} r={step * (1 + reach)} />
      ))}
      {orbits.map((ring) => (
        <circle key={ring} class="chart-orbit" cx={x - 2 * dx} cy={y - 2 * dy} r={step * (2 + ring)} />
      ))}
      {Array.from({ length: Math.min(300, (width * height) / AREA_A_STAR) }, (_, index) => (
        <circle
          key={index}
          class="chart-star"
          cx={left + (3 * share() - 1) * width}
          cy={top + share() * height}
          r={0.4 + 0.7 * share()}
        />
      ))}
    </g>
  );
}

function World({ of, at, standing }: { of: Gate; at: Point; standing: Standing }) {
  const pick = picker(of.id);
  const size = of.to.length ? pick([5.5, 6.5, 7.5]) : 10;
  return (
    <g class={`chart-gate ${standing}`} transform={`translate(${at})`}>
      <circle class="chart-ring" r={size + 4.5} />
      <circle class="chart-world" r={size} fill={pick(WORLDS)} />
      <path class="chart-night" d={`M0 ${-size}a1 1 0 0 1 0 ${2 * size}a1 2 0 0 0 0 ${-2 * size}`} />
      <text y={size + 18}>{of.name}</text>
    </g>
  );
}

/** Beside its gate, or half-way along the lane that it has taken. */
function Ship({ from: [x, y], to }: { from: Point; to?: Point }) {
  const [dx, dy] = to ? [to[0] - x, to[1] - y] : [0, 0];
  const moved = to ? [x + dx / 2, y + dy / 2] : [x - 25, y - 8];
  return (
    <path
      class="chart-ship"
      transform={`translate(${moved}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
      d="M12 0 7-4H2v-2h-9v3l-4-2v10l4-2v3h9V4h5z"
    />
  );
}

interface Props {
  framing: Framing;
  /** Draws something over each gate, in a box that is centred on it. */
  over?: (gate: Gate) => ComponentChildren;
}

/** The gates: where the ship has been, where it is, and where it can still go. */
export function Chart({ framing, over }: Props) {
  const { gates, path, bound, end } = voyage();
  const here = lastGate() as Gate;
  const onward = end ? [] : bound ? [bound.to] : here.to;
  const known = standings(gates, path, onward);
  const standing = (id: string) => known.get(id) as Standing;
  const layout = layOut(framing);
  const { place, left, top, width, height } = layout;
  const heading = gate(bound?.to);
  const lane = (from: Gate, to: string) => {
    const sailed = path.some((id, index) => id === from.id && path[index + 1] === to);
    const look = laneStanding(standing(from.id), standing(to), sailed);
    return <path key={to} class={`chart-lane ${look}`} d={`M${place(from)} ${place(gate(to) as Gate)}`} />;
  };
  const spot = ([x, y]: Point) => ({
    left: `${(100 * (x - left)) / width}%`,
    top: `${(100 * (y - top)) / height}%`,
  });
  return (
    <div class={classes("chart", framing)}>
      <svg
        viewBox={`${left} ${top} ${width} ${height}`}
        role="img"
        aria-label={`Chart. The way so far: ${path.map((id) => gate(id)?.name).join(", ")}.`}
      >
        <Sky layout={layout} framing={framing} />
        {gates.map((from) => from.to.map((to) => lane(from, to)))}
        {gates.map((each) => (
          <World key={each.id} of={each} at={place(each)} standing={standing(each.id)} />
        ))}
        <Ship from={place(here)} to={heading && place(heading)} />
      </svg>
      {over &&
        gates.map((each) => (
          <span key={each.id} class="chart-spot" style={spot(place(each))}>
            {over(each)}
          </span>
        ))}
    </div>
  );
}
