import { useContext } from "preact/hooks";
import { type QuoteBlock, send, view } from "../../api";
import { Scenery } from "../../stage/Scenery";
import { Button, classes } from "../../ui";
import type { Block } from "../shapes";
import { PageInUse } from "./marks";
import "../../stage/stage.css";

const outOfLists = (blocks: Block[]): Block[] =>
  blocks.flatMap((block) => (block.kind === "list" ? outOfLists(block.items.flat()) : block));

const wordsOf = ({ blocks }: QuoteBlock) =>
  outOfLists(blocks)
    .flatMap((block) => (block.kind === "paragraph" ? block.spans : []))
    .map((span) => (span.kind === "comment" || span.kind === "picture" ? "" : span.text))
    .join("");

/** Over the first quote: the rest of what Stage puts on every screen, drawn as the stage draws it. */
export function SceneHead({ opening }: { opening: QuoteBlock }) {
  const { page } = useContext(PageInUse);
  const { stage } = view.value;
  const staged = stage?.page === page.id;
  const cues = outOfLists(page.blocks).filter((block) => block.kind === "cue");
  const named = (word: string) => cues.find(({ cue }) => cue === word)?.name ?? null;
  const scene = {
    title: page.title,
    place: named("place") ?? "",
    picture: page.picture,
    backdrop: named("backdrop"),
    opening: wordsOf(opening),
  };
  return (
    <figcaption class={classes("binder-scene", staged && "binder-staged")}>
      <div aria-hidden="true">
        <Scenery stage={scene} />
      </div>
      <span class="tape">{staged ? "On every screen" : "What Stage shows them"}</span>
      {staged && (
        <Button
          icon="redo"
          label="Stage it again, as it is written now"
          onClick={() => send({ do: "stage", page: page.id })}
        />
      )}
    </figcaption>
  );
}
