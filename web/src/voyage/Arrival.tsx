import { useEffect, useState } from "preact/hooks";
import { isWatcher, view } from "../api";
import { storyRunning } from "../story/availability";
import { Button, Sheet } from "../ui";
import { Chart } from "./chart/Chart";
import { voyageUnderWay } from "./current";
import { remember } from "./launch/veterans";
import "./voyage.css";

/** Nobody taps a television. */
const ON_TELEVISION_MS = 20_000;

/** Recalls a voyage under way as its page opens, and keeps its survivors as it ends. */
export function Arrival() {
  const { voyage } = view.value;
  const [recalling, setRecalling] = useState(storyRunning() && !!voyage?.previously.length);
  const close = () => setRecalling(false);
  useEffect(() => {
    if (isWatcher.value) setTimeout(close, ON_TELEVISION_MS);
  }, []);
  useEffect(() => {
    if (voyage?.end) remember(voyage.end.survivors);
  }, [voyage?.end]);
  if (!recalling || !voyageUnderWay()) return null;
  const footer = (
    <Button kind="primary" big onClick={close}>
      Back aboard
    </Button>
  );
  return (
    <Sheet title="Previously" onClose={close} footer={footer}>
      <p class="tape">Aboard {voyage?.ship}</p>
      <Chart framing="close" />
      {voyage?.previously.map((line) => (
        <p key={line} class="voyage-recap">
          {line}
        </p>
      ))}
    </Sheet>
  );
}
