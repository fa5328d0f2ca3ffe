/** A link that holds a story and its seed: `#/story/hunt+air/1234`, with the main plot first. */
import built from "virtual:built";
import { view } from "../api";
import { ErrorPage, LobbyFrame } from "../lobby/LobbyFrame";
import { Button, copy } from "../ui";
import { home } from "./engine";
import { Loading } from "./Loading";
import { startStory, startVoyage, titleOf, VOYAGE } from "./starting";

function finished(): { stories: string[]; seed: number } | undefined {
  const { story, voyage } = view.value;
  if (story?.billing.leg) return voyage?.end ? { stories: [VOYAGE], seed: voyage.end.seed } : undefined;
  if (!story?.ending) return;
  const { stories, main } = story.billing;
  return { stories: stories.toSorted((a, b) => +(b === main) - +(a === main)), seed: story.ending.seed };
}

export function Challenge() {
  const run = finished();
  // A story from a file is not on a friend's shelf.
  if (!run?.stories.every(titleOf)) return null;
  const url = `${home}#/story/${run.stories.join("+")}/${run.seed}`;
  const share = async () => {
    if (!navigator.share) return copy(url);
    const text = "Same ship, same luck. Can you do better?";
    await navigator.share({ url, text }).catch((error) => error.name === "AbortError" || copy(url));
  };
  return (
    <Button icon="link" onClick={share}>
      Challenge a friend
    </Button>
  );
}

export function Challenged({ stories: named, seed }: { stories: string; seed: string }) {
  const stories = named.split(/\+|%2B/i);
  const mixable =
    stories.length === 1 || (stories.length <= built.shelf.most_mixed && !stories.includes(VOYAGE));
  if (!stories.every(titleOf) || !mixable || !/^-?\d{1,15}$/.test(seed))
    return <ErrorPage title="This link is damaged">Ask for it again, or pick a story yourself.</ErrorPage>;
  const main = stories.length > 1 ? stories[0] : undefined;
  const take = () =>
    stories[0] === VOYAGE
      ? startVoyage({ seed: Number(seed) })
      : startStory({ stories, main, seed: Number(seed) });
  return (
    <LobbyFrame note="Somebody thinks you can't do it.">
      <section class="plate lit stack">
        <h2 class="tape">{stories.map(titleOf).join(" + ")}</h2>
        <p>{built.shelf.stories.find(({ id }) => id === stories[0])?.blurb}</p>
        <p class="small dim">
          Seed <span class="readout">{seed}</span>: the same ship and the same secrets as your friend had.
        </p>
        <Button kind="primary" big icon="play" onClick={take}>
          Take the challenge
        </Button>
        <a class="button quiet" href="#/">
          Play something else
        </a>
        <Loading />
      </section>
    </LobbyFrame>
  );
}
