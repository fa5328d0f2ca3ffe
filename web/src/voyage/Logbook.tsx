import { api, me } from "../api";
import { storyRunning } from "../story/availability";
import { pickStory } from "../story/current";
import { pickStoryFile } from "../story/story-file";
import { edition } from "../table/edition";
import { Badge, Button, toast } from "../ui";
import { openBook } from "./book/open";
import { openChair } from "./chair/open";
import { voyage } from "./current";

async function addEpisode(): Promise<void> {
  const file = await pickStoryFile();
  if (!file) return;
  await api("POST ~/voyage/episodes", { body: file });
  toast("The next port will offer it.");
}

function OwnersKeys({ close }: { close: () => void }) {
  const abandon = () => {
    close();
    pickStory(true);
  };
  return (
    <>
      <h3 class="ruled">For the owner</h3>
      <div class="grid voyage-owners">
        {!edition.site && (
          <Button icon="swap" onClick={openChair}>
            The Space Man's chair
          </Button>
        )}
        <Button icon="upload" onClick={addEpisode}>
          Add an episode from a file
        </Button>
        {storyRunning() && (
          <Button kind="quiet" icon="door" onClick={abandon}>
            Abandon the voyage
          </Button>
        )}
      </div>
    </>
  );
}

/** The episodes so far, and the way into the book. */
export function Logbook({ close }: { close: () => void }) {
  const { chapters, end } = voyage();
  return (
    <>
      {!chapters.length && <p class="dim">The first chapter is written when the first episode ends.</p>}
      <ol class="stack tight">
        {chapters.map(({ title, gate, outcome, won }, index) => (
          <li key={index} class="row">
            <span class="readout">{index + 1}</span>
            <p class="grow">
              <b>{title}</b>, to {gate} <span class="dim small voyage-outcome">{outcome}</span>
            </p>
            <Badge tone={won ? "teal" : "red"}>{won ? "Won" : "Lost"}</Badge>
          </li>
        ))}
      </ol>
      {chapters.length > 0 && (
        <Button kind="primary" icon="book" onClick={openBook}>
          Read the season's log
        </Button>
      )}
      {me.value.owner && !end && <OwnersKeys close={close} />}
    </>
  );
}
