import { seat, view } from "../api";
import { Button, stored } from "../ui";
import { progress, trouble } from "./engine";
import { HolderBar } from "./Friends";
import { holders, realTablePlayer } from "./holders";
import { atRisk, Keeping, saveBackup } from "./Keeping";
import { Loading } from "./Loading";
import { RealTableBar } from "./RealTable";

/** The tables at which the warning about storage has been read. */
const warned = stored<string[]>("warned", []);

/** Once for each game that lasts more than one sitting, and only when there is something to lose. */
function StorageWarning() {
  const { voyage, story } = view.value;
  const lasting = realTablePlayer() ? view.value.cast.length > 0 : voyage && !voyage.end && story?.ending;
  if (!lasting || !atRisk() || warned.value.includes(seat.table)) return null;
  const dismiss = () => (warned.value = [...warned.peek(), seat.table]);
  return (
    <div class="notice stack tight">
      <Keeping />
      <div class="row tight fill">
        <Button icon="download" onClick={() => saveBackup(seat.table).then(dismiss)}>
          Save a backup
        </Button>
        <Button kind="quiet" onClick={dismiss}>
          Understood
        </Button>
      </div>
    </div>
  );
}

export function Notices() {
  return (
    <>
      {progress.value.stage === "failed" && <Loading />}
      <div role="alert">{trouble.value && <p class="offline">{trouble.value}</p>}</div>
      <StorageWarning />
      {realTablePlayer() ? <RealTableBar /> : holders.value.length > 1 && <HolderBar />}
    </>
  );
}
