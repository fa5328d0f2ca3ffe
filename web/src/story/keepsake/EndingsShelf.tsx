import { useLayoutEffect } from "preact/hooks";
import { type Blurb, type Ending, once, useQuery } from "../../api";
import { Badge, Button, copy, openSheet, plural, Sheet } from "../../ui";
import { story } from "../current";
import { type Find, findIn, finds, findsOf, shelve, tally } from "./found";
import "./keepsake.css";

interface ShelfProps {
  blurbs: Blurb[];
  close: () => void;
}

function Found({ find, blurbs, close }: ShelfProps & { find: Find }) {
  const { story: main, title, won, seed, stories, at } = find;
  // A story from a file isn't kept, so only its seed can be offered.
  const canReplay = stories.every((id) => blurbs.some((blurb) => blurb.id === id));
  const replay = () => once("POST ~/story", { body: { stories, main, seed } }).then(close);
  return (
    <details class="keepsake-find">
      <summary class="row">
        <span class="grow">
          <span class="tape">{title}</span>
          <span class="mono dim small">
            Seed {seed} · {new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" })}
          </span>
        </span>
        <Badge tone={won ? "teal" : "red"}>{won ? "Won" : "Lost"}</Badge>
      </summary>
      <div class="row wrap keepsake-keys">
        {canReplay && (
          <Button kind="primary" icon="play" onClick={replay}>
            Play this seed again
          </Button>
        )}
        <Button icon="copy" onClick={() => copy(`${seed}`)}>
          Copy seed
        </Button>
      </div>
    </details>
  );
}

function StoryEndings({ id, ...shelf }: ShelfProps & { id: string }) {
  const found = findsOf(id);
  const blurb = shelf.blurbs.find((each) => each.id === id);
  const blanks = Math.max(0, (blurb?.endings ?? 0) - found.length);
  return (
    <section class="stack tight">
      <div class="row spread">
        <h3>{blurb?.title ?? found[0]?.billed}</h3>
        <span class="keepsake-tally mono dim">{tally(found.length, blurb?.endings)}</span>
      </div>
      {found.map((find) => (
        <Found key={find.ending} find={find} {...shelf} />
      ))}
      {blanks > 0 && (
        <div
          class="keepsake-blanks row wrap tight"
          role="img"
          aria-label={`${plural(blanks, "ending")} to find`}
        >
          {Array.from({ length: blanks }, (_, index) => (
            <span key={index}>?</span>
          ))}
        </div>
      )}
    </section>
  );
}

/** The story just played comes first, and then the others that have been. */
function EndingsShelf({ first, ...shelf }: ShelfProps & { first: string }) {
  const ids = new Set([first, ...finds.value.map((find) => find.story), ...shelf.blurbs.map(({ id }) => id)]);
  return (
    <Sheet title="Your endings" onClose={shelf.close}>
      {[...ids].map((id) => (
        <StoryEndings key={id} id={id} {...shelf} />
      ))}
      <p class="dim small">This shelf is kept in this browser.</p>
    </Sheet>
  );
}

/** Outlives the button, so that an ending stays new when the screen is drawn afresh. */
const newEndings = new WeakSet<Ending>();

/** Shelves the ending, says how many have been found, and opens the shelf. */
export function EndingsButton({ ending }: { ending: Ending }) {
  const blurbs = useQuery("GET /api/stories", {}).answer?.stories ?? [];
  const find = findIn(ending, story().billing);
  useLayoutEffect(() => {
    if (find && shelve(find)) newEndings.add(ending);
  }, [ending]);
  if (!find) return null;
  const count = tally(findsOf(find.story).length, blurbs.find(({ id }) => id === find.story)?.endings);
  const isNew = newEndings.has(ending);
  const open = () => openSheet((close) => <EndingsShelf first={find.story} blurbs={blurbs} close={close} />);
  return (
    <Button kind={isNew ? "good" : undefined} icon="star" onClick={open}>
      {isNew ? "A new ending" : "Your endings"}: {count}
    </Button>
  );
}
