import { useState } from "preact/hooks";
import { LONGEST_NAME, type StoryUpload } from "../../api";
import freighter from "../../look/freighter.svg";
import { pickStoryFile } from "../../story/story-file";
import { Button, Form, listed, reason, Sheet, TextField } from "../../ui";
import type { Launcher } from "./open";
import { suggestName } from "./ship-names";
import { veterans } from "./veterans";
import "./launch.css";

const VETERANS_NAMED = 3;

export function LaunchSheet({ onLaunch, close }: { onLaunch: Launcher; close: () => void }) {
  const [ship, setShip] = useState(() => suggestName());
  const [episodes, setEpisodes] = useState<StoryUpload[]>([]);
  const [error, setError] = useState("");
  const addEpisode = async () => {
    const file = await pickStoryFile();
    if (file) setEpisodes([...episodes.filter(({ name }) => name !== file.name), file]);
  };
  const launch = () =>
    onLaunch({ ship: ship.trim(), episodes, veterans: veterans.value }).then(close, (failure) =>
      setError(reason(failure)),
    );
  const oldHands = veterans.value.slice(-VETERANS_NAMED).map(({ name }) => name);
  return (
    <Sheet title="Name your ship" onClose={close} sticky>
      <img class="voyage-freighter" src={freighter} alt="" />
      <p>
        She is yours, apart from the money. The balance falls due at the last gate, eight to ten episodes from
        here. It saves at every choice.
      </p>
      {oldHands.length > 0 && <p class="dim small">Still out there somewhere: {listed(oldHands)}.</p>}
      <Form class="stack" onSubmit={launch}>
        <div class="row voyage-naming">
          <TextField label="Ship's name" value={ship} onInput={setShip} maxLength={LONGEST_NAME} required />
          <Button icon="shuffle" label="Suggest another name" onClick={() => setShip(suggestName(ship))} />
        </div>
        {episodes.map((file) => (
          <p key={file.name} class="row">
            <span class="grow mono">{file.name}</span>
            <Button
              kind="quiet"
              icon="bin"
              label={`Leave out ${file.name}`}
              onClick={() => setEpisodes(episodes.filter((each) => each !== file))}
            />
          </p>
        ))}
        <Button kind="quiet" icon="upload" onClick={addEpisode}>
          Add an episode from a file
        </Button>
        {error && (
          <p class="notice red prose" role="alert">
            {error}
          </p>
        )}
        <Button type="submit" kind="primary" big>
          Sign for her
        </Button>
      </Form>
    </Sheet>
  );
}
