import type { Sharing } from "../api";
import { Button, copy, openSheet, Sheet } from "../ui";
import { refresh, sharing, startSharing, stopSharing, useSharing } from "./sharing";
import "./seats.css";

function NextStep({ state, url, problem, install, close }: Sharing & { close: () => void }) {
  if (install)
    return (
      <>
        <p>First install Cloudflare's free program, cloudflared. In a terminal on this computer, run:</p>
        <code class="link-text small">{install}</code>
        <div class="row wrap">
          <Button icon="copy" onClick={() => copy(install)}>
            Copy
          </Button>
          <Button kind="primary" onClick={startSharing}>
            It's installed: share
          </Button>
        </div>
      </>
    );
  if (state === "off")
    return (
      <Button kind="primary" big onClick={startSharing}>
        Start sharing
      </Button>
    );
  return (
    <>
      <p role="status" class="notice">
        {url ? "Shared. Every table's invite now works from anywhere." : "Asking Cloudflare for an address…"}{" "}
        {problem}
      </p>
      {url && (
        <Button kind="primary" big onClick={close}>
          Done
        </Button>
      )}
      <Button kind="quiet" onClick={stopSharing}>
        Stop sharing
      </Button>
    </>
  );
}

function ShareSheet({ close }: { close: () => void }) {
  if (!sharing.value) return null;
  return (
    <Sheet title="Play with friends far away" onClose={close}>
      <p>This gives your tables an address that works from anywhere. Nobody needs an account.</p>
      <ul class="caveats">
        {sharing.value.caveats.map((caveat) => (
          <li key={caveat}>{caveat}</li>
        ))}
      </ul>
      <NextStep {...sharing.value} close={close} />
    </Sheet>
  );
}

const LABELS = { off: "Share online", starting: "Sharing: connecting…", open: "Shared online" };

/** For the host alone. */
export function ShareButton() {
  const state = useSharing()?.state;
  if (!state || state === "needless") return null;
  const open = () => refresh().then(() => openSheet((close) => <ShareSheet close={close} />));
  return (
    <Button icon={state === "open" ? "check" : "link"} onClick={open}>
      {LABELS[state]}
    </Button>
  );
}
