import { useRef } from "preact/hooks";
import { Ballots } from "../../story/Ballots";
import { story } from "../../story/current";
import { Accounts } from "../Accounts";
import { gate, inVoyage, voyage } from "../current";
import { Chart } from "./Chart";

/** From the offer of routes until the ship casts off, and on the way to each leg's first question. */
export function useAtChartTable(): boolean {
  const { prompt, ending, billing } = story();
  // There is no prompt while the Space Man speaks, and the stage must not blink.
  const travelling = useRef(!prompt);
  if (prompt || ending) travelling.current = !prompt || prompt.options.some((option) => option.gate);
  return inVoyage() && (ending ? billing.leg === "port" && !voyage().end : travelling.current);
}

export function ChartTable({ tv }: { tv?: boolean }) {
  return (
    <div class="chart-table">
      <Chart framing="close" />
      <Accounts />
      {tv && <Ballots />}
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
