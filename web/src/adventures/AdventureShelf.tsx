import { useState } from "preact/hooks";
import { useQuery } from "../api";
import { ShelfButton } from "../story/ShelfButton";
import { Button, pickFile, reason, Sheet } from "../ui";
import { loadFile, loadFromShelf } from "./loading";

export function AdventureShelf({ close }: { close: () => void }) {
  const { answer, error: unlisted } = useQuery("GET ~/adventures", {});
  const [refusal, setRefusal] = useState("");
  const settle = (loading: Promise<void>) => loading.then(close, (failure) => setRefusal(reason(failure)));
  const fromFile = async () => {
    const file = await pickFile(".zip");
    if (file) await settle(loadFile(file));
  };
  const error = refusal || unlisted;
  const footer = (
    <div class="stack">
      {error && (
        <p class="notice red prose shelf-error" role="alert">
          {error}
        </p>
      )}
      <Button icon="upload" onClick={fromFile}>
        From a file
      </Button>
    </div>
  );
  return (
    <Sheet title="Adventures" onClose={close} footer={footer}>
      <p class="notice small">
        Each lasts two or three hours. It goes into your binder, and players see none of it until you stage a
        scene.
      </p>
      {!answer && !error && <p class="pen">Dusting the shelf…</p>}
      {answer?.adventures.map(({ loaded, ...entry }) => (
        <ShelfButton
          key={entry.id}
          entry={entry}
          remark={loaded ? "In your binder" : undefined}
          onClick={() => settle(loadFromShelf(entry.id))}
        />
      ))}
    </Sheet>
  );
}
