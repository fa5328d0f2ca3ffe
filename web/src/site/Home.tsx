import { useEffect, useState } from "preact/hooks";
import { LobbyFrame } from "../lobby/LobbyFrame";
import { openStoryPicker } from "../story/open";
import { Button, Form, openSheet, Sheet, TextField } from "../ui";
import { openLaunch } from "../voyage/launch/open";
import { FullTable } from "./FullTable";
import { Games, games, loadGames, nameOf, storageTrouble } from "./Games";
import { Loading } from "./Loading";
import { bringOwn, gatherFriends, goTo, keepASheet, startStory, startVoyage } from "./starting";
import { lookForUpdate, newVersion, offline, update } from "./updates";

function WithFriends({ close }: { close: () => void }) {
  const [player, setPlayer] = useState("");
  return (
    <Sheet title="Friends round one phone" onClose={close}>
      <Form class="stack" onSubmit={() => gatherFriends(player).then(close)}>
        <p>Up to six of you. Decide together, and pass the phone on when somebody has a secret.</p>
        <TextField label="Your name" value={player} onInput={setPlayer} maxLength={40} required />
        <Button type="submit" kind="primary" big>
          Gather the crew
        </Button>
      </Form>
    </Sheet>
  );
}

const pickStory = () =>
  openStoryPicker({ title: "Pick a story", onPick: startStory, onLaunch: startVoyage, onBringOwn: bringOwn });

const NOTE = "Engines: no. Air: some. Biscuits: yes.";
const LONGEST_WAIT_MS = 1500;

export function Home() {
  // "Carry on" moves the other buttons down, so they wait for the list of games, unless storage is stuck.
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const settle = () => setSettled(true);
    const timer = setTimeout(settle, LONGEST_WAIT_MS);
    void loadGames().finally(settle);
    void lookForUpdate();
    return () => clearTimeout(timer);
  }, []);
  if (!settled) return <LobbyFrame note={NOTE}>{null}</LobbyFrame>;
  const [last] = games.value;
  return (
    <LobbyFrame note={NOTE}>
      {storageTrouble.value && (
        <p class="notice red" role="alert">
          {storageTrouble.value}
        </p>
      )}
      <section class="plate lit stack">
        <h2 class="tape">Come aboard</h2>
        {last ? (
          <Button kind="primary" big icon="play" onClick={() => goTo(last.id)}>
            Carry on: {nameOf(last)}
          </Button>
        ) : (
          <p>The ship runs the story. You run the crew. About twenty minutes, if they last.</p>
        )}
        <Button kind={last ? undefined : "primary"} big={!last} icon="book" onClick={pickStory}>
          Pick a story
        </Button>
        <Button icon="ship" onClick={() => openLaunch(startVoyage)}>
          Begin the long voyage
        </Button>
        <Button icon="team" onClick={() => openSheet((close) => <WithFriends close={close} />)}>
          Friends round one phone
        </Button>
        <Button icon="die" onClick={keepASheet}>
          A sheet and dice for a real table
        </Button>
        <Loading />
        {offline.value && <p class="small dim">This page now works with no network.</p>}
      </section>
      {newVersion.value && (
        <div class="notice teal row">
          <p class="grow small">A new version is waiting until you finish your story.</p>
          <Button onClick={update}>Update now</Button>
        </div>
      )}
      <Games />
      <FullTable />
    </LobbyFrame>
  );
}
