import { useContext } from "preact/hooks";
import { type QuoteBlock, type QuoteSpeaker, view } from "../../api";
import { PersonFace } from "../../people/PersonFace";
import { useRoster } from "../../people/roster";
import { Button, classes } from "../../ui";
import { Blocks, PLAIN } from "../Blocks";
import { follow } from "../following";
import { PageInUse, useSending } from "./marks";
import { SceneHead } from "./SceneHead";

function Speaker({ name, person }: QuoteSpeaker) {
  const known = useRoster()?.people.find(({ id }) => id === person);
  if (!known) return <b class="binder-speaker">{name}</b>;
  return (
    <button type="button" class="binder-speaker row" onClick={() => follow({ kind: "person", id: known.id })}>
      <PersonFace of={known} size="2rem" /> <b>{name}</b>
    </button>
  );
}

/** Words for the players, on paper, where all his own are on the console. */
export function Quote({ block }: { block: QuoteBlock }) {
  const { page } = useContext(PageInUse);
  const { index, speaker } = block;
  const [sent, use] = useSending(block);
  const sendRead = () => use({ do: "read", page: page.id, quote: index ?? 0 });
  if (index === null) return <PLAIN.Quote block={block} />;
  const opens = page.scene && index === 0;
  const { stage } = view.value;
  // The table only keeps count for the scene that is staged.
  const read = stage?.page === page.id ? !!stage.read?.includes(index) : sent;
  return (
    <figure class={classes("binder-quote", read && !opens && "binder-read")}>
      {opens && <SceneHead opening={block} />}
      <blockquote>
        {!opens && (
          <Button class="binder-read-button" icon={read ? "check" : "quote"} onClick={sendRead}>
            {read ? "Read again" : "Read"}
          </Button>
        )}
        {speaker && <Speaker {...speaker} />}
        <Blocks blocks={block.blocks} />
      </blockquote>
    </figure>
  );
}
