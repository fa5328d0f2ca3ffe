import { cast, seat } from "../api";
import { openNotes } from "../console/open";
import { storyRunning } from "../story/availability";
import { Button, openRules } from "../ui";
import { openFriends } from "./Friends";
import { FullTable } from "./FullTable";
import { Keeping, saveBackup } from "./Keeping";
import { printLog, printSheets } from "./printing";

export function Menu() {
  const sheets = cast.value.flatMap(({ numbers }) => numbers?.sheet ?? []);
  return (
    <>
      {storyRunning() && (
        <Button icon="team" onClick={openFriends}>
          Friends round this phone
        </Button>
      )}
      <Button icon="book" onClick={() => openRules()}>
        Rules
      </Button>
      <Button icon="pen" onClick={openNotes}>
        Notes
      </Button>
      <div class="row tight fill">
        <Button icon="print" disabled={!sheets.length} onClick={() => printSheets(sheets)}>
          Print sheets
        </Button>
        <Button icon="print" onClick={printLog}>
          Print the log
        </Button>
      </div>
      <Button icon="download" onClick={() => saveBackup(seat.table)}>
        Save a backup
      </Button>
      <Keeping />
      <FullTable />
    </>
  );
}
