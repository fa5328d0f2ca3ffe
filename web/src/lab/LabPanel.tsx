import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { view } from "../api";
import { isShown } from "../table/panels";
import { Empty, Tabs } from "../ui";
import { Dice } from "./Dice";
import { FromHere } from "./FromHere";
import { Planner } from "./Planner";

const BENCHES = [
  { id: "plan", label: "Plan a fight" },
  { id: "now", label: "From here" },
  { id: "dice", label: "Dice" },
] as const;

const fighting = computed(() => !!view.value.situation);

/** The encounter lab. It asks the server nothing while it is out of sight. */
export function LabPanel() {
  const bench = useSignal<(typeof BENCHES)[number]["id"]>("plan");
  useSignalEffect(() => {
    bench.value = fighting.value ? "now" : "plan";
  });
  if (!isShown("lab")) return null;
  return (
    <>
      <Tabs
        label="The lab's benches"
        tabs={BENCHES}
        value={bench.value}
        onChange={(id) => (bench.value = id)}
      />
      {bench.value === "plan" && <Planner />}
      {bench.value === "dice" && <Dice />}
      {bench.value === "now" &&
        (fighting.value ? (
          <FromHere />
        ) : (
          <Empty note="Enjoy it while it lasts.">
            Start a Dramatic Situation, and its outlook appears here, turn by turn.
          </Empty>
        ))}
    </>
  );
}
