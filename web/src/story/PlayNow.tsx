import { useState } from "preact/hooks";
import { createAsHost, type NewStoryTable, type NewVoyageTable, takeSeat } from "../api";
import { Button, classes, Form, openSheet, Sheet, TextField } from "../ui";
import { voyagesUnderWay } from "../voyage/launch/VoyageOffer";
import { openStoryPicker, soloTable } from "./open";

async function openStoryTable(wanted: NewStoryTable, { solo = false } = {}): Promise<void> {
  const { table, token } = await createAsHost("POST /api/story-tables", { body: wanted });
  if (solo) soloTable.value = table;
  takeSeat(table, token);
}

async function openVoyageTable(launch: NewVoyageTable): Promise<void> {
  const { table, token } = await createAsHost("POST /api/voyage-tables", { body: launch });
  takeSeat(table, token);
}

function WithFriends({ close }: { close: () => void }) {
  const [player, setPlayer] = useState("");
  return (
    <Sheet title="Play with friends" onClose={close}>
      <Form class="stack" onSubmit={() => openStoryTable({ player }).then(close)}>
        <p>Up to six of you, with a Crew Member each. Get everybody aboard, then pick the story.</p>
        <TextField label="Your name" value={player} onInput={setPlayer} maxLength={40} required />
        <Button type="submit" kind="primary" big>
          Gather the crew
        </Button>
      </Form>
    </Sheet>
  );
}

const playNow = () =>
  openStoryPicker({
    title: "Pick a story",
    onPick: (play) => openStoryTable({ play }),
    onLaunch: openVoyageTable,
    onBringOwn: () => openStoryTable({}, { solo: true }),
  });

/** The way into a story, in the lobby. It gives way to a voyage that is waiting. */
export function PlayNow() {
  const leads = !voyagesUnderWay().length;
  return (
    <section class={classes("plate stack", leads && "lit")}>
      <h2 class="tape">No Space Man?</h2>
      <p>The ship runs the story. You run the crew. About twenty minutes, if they last.</p>
      <Button kind={leads ? "primary" : undefined} big={leads} icon="play" onClick={playNow}>
        Play now
      </Button>
      <Button icon="team" onClick={() => openSheet((close) => <WithFriends close={close} />)}>
        Play with friends
      </Button>
    </section>
  );
}
