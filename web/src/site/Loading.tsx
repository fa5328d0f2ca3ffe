import { Button } from "../ui";
import { progress } from "./engine";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** How far the engine has got. Only a download can be measured, so only a download gets a figure. */
export function Loading() {
  const now = progress.value;
  if (now.stage === "ready") return null;
  if (now.stage === "failed")
    return (
      <div class="notice red stack tight" role="alert">
        <p>The game's engine has stopped. Whatever you have played is safe.</p>
        <p class="small">{now.reason}</p>
        <Button onClick={() => location.reload()}>Try again</Button>
      </div>
    );
  const download = now.stage === "fetching" && now.total > 0 ? now : undefined;
  const slowly = now.stage === "starting" && now.firstTime ? " The first start is the slow one." : "";
  return (
    <label class="site-loading stack tight small dim">
      {download
        ? `Downloading the engine, just this once: ${megabytes(download.done)} of ${megabytes(download.total)} MB.`
        : `Starting the engine.${slowly}`}
      <progress key={now.stage} max={download?.total} value={download?.done} />
    </label>
  );
}
