import { useRef } from "preact/hooks";
import { story } from "../../story/current";
import { MeterReading } from "../../story/MeterReading";
import { gate, inPort } from "../current";
import { Chart } from "./Chart";

/** From the offer of routes until the ship casts off. */
export function useAtChartTable(): boolean {
  const { prompt, ending } = story();
  // There is no prompt while the Space Man speaks, and the chart must not blink.
  const offered = useRef(false);
  if (prompt) offered.current = prompt.options.some((option) => option.gate);
  return inPort() && (offered.current || !!ending);
}

export function ChartTable() {
  return (
    <div class="chart-table">
      <Chart framing="close" />
      <p class="story-meters">
        {story().meters.map((meter) => (
          <MeterReading key={meter.id} meter={meter} />
        ))}
      </p>
    </div>
  );
}

/** Under an option that concerns a route. */
export function GateNote({ id }: { id: string }) {
  const { name, note } = gate(id) ?? {};
  return note ? (
    <span class="small teal toned">
      {name}: {note}{" "}
    </span>
  ) : null;
}
