import { useEffect, useState } from "preact/hooks";
import { view } from "../api";
import { capital, Sheet, type Tab, Tabs } from "../ui";
import { Accounts } from "./Accounts";
import { Crew, People } from "./Company";
import { WholeChart } from "./chart/WholeChart";
import { Logbook } from "./Logbook";
import { ShipHistory } from "./ShipHistory";
import "./voyage.css";

export type Part = "chart" | "ship" | "crew" | "people" | "log";

const PARTS: Tab<Part>[] = [
  { id: "chart", label: "Chart" },
  { id: "ship", label: "Ship" },
  { id: "crew", label: "Crew" },
  { id: "people", label: "People" },
  { id: "log", label: "Episodes" },
];

export function VoyageSheet({ first, close }: { first: Part; close: () => void }) {
  const [part, setPart] = useState(first);
  const { voyage } = view.value;
  useEffect(() => void (voyage || close()), [voyage]);
  if (!voyage) return null;
  const tabs = <Tabs label="The voyage" tabs={PARTS} value={part} onChange={setPart} />;
  return (
    <Sheet title={capital(voyage.ship)} onClose={close} footer={tabs} wide>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={part} class="voyage-part stack" tabIndex={0}>
        {(part === "chart" || part === "ship") && <Accounts />}
        {part === "chart" && <WholeChart />}
        {part === "ship" && <ShipHistory />}
        {part === "crew" && <Crew />}
        {part === "people" && <People />}
        {part === "log" && <Logbook close={close} />}
      </div>
    </Sheet>
  );
}
