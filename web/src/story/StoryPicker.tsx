import { useEffect, useState } from "preact/hooks";
import type { Bookshelf, StoryUpload } from "../api";
import { api, seat } from "../api/http";
import { Button, Chip, reason, Sheet, TextField, toggled } from "../ui";
import { openLaunch } from "../voyage/launch/open";
import { readyForAVoyage, VoyageOffer } from "../voyage/launch/VoyageOffer";
import { endingsRemark } from "./keepsake/found";
import type { Picking } from "./open";
import { ShelfButton } from "./ShelfButton";
import { pickStoryFile } from "./story-file";

export function StoryPicker({
  title,
  note,
  onPick,
  onLaunch,
  onBringOwn,
  close,
}: Picking & { close: () => void }) {
  const [shelf, setShelf] = useState<Bookshelf>();
  /** Null unless stories are being mixed. The first is the main plot. */
  const [mix, setMix] = useState<string[] | null>(null);
  const [seed, setSeed] = useState<string | null>(null);
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const fail = (failure: unknown) => setError(reason(failure));
  useEffect(() => void api("GET /api/stories").then(setShelf, fail), []);

  const start = async (stories: string[], file?: StoryUpload) => {
    if (busy) return;
    const typed = seed?.replace(/[\s,]/g, "");
    if (typed && !/^-?\d{1,15}$/.test(typed))
      return setError("A seed is a whole number, of up to 15 digits.");
    setBusy(true);
    await onPick({ stories, main: mix?.[0], file, seed: typed ? Number(typed) : null }).then(close, fail);
    setBusy(false);
  };
  const fromFile = async () => {
    const file = await pickStoryFile();
    if (file) await start(mix ?? [], file);
  };
  const { stories = [], most_mixed = 0 } = shelf ?? {};
  const pick = (id: string) => {
    if (!mix) return start([id]);
    const picked = toggled(mix, id);
    // One too many takes the place of the older subplot.
    setMix(picked.length > most_mixed ? picked.filter((_, place) => place !== 1) : picked);
  };
  const main = stories.find(({ id }) => id === mix?.[0]);
  const partOf = (id: string) => {
    if (mix?.includes(id)) return id === main?.id ? "Main plot" : "Subplot";
  };
  const surprise = () => start([stories[Math.floor(Math.random() * stories.length)]?.id ?? ""]);
  const voyageLeads = readyForAVoyage();
  const voyage = !mix && (
    <VoyageOffer
      leads={voyageLeads}
      here={seat.table}
      onBegin={() => openLaunch((launch) => onLaunch(launch).then(close))}
    />
  );

  const footer = (
    <div class="stack">
      {error && (
        <p class="notice red prose shelf-error" role="alert">
          {error}
        </p>
      )}
      {mix && (
        <p class="small" role="status">
          {main ? (
            <>
              The main plot is <b>{main.title}</b>.
            </>
          ) : (
            "The first story you pick is the main plot."
          )}
        </p>
      )}
      {seed !== null && (
        <TextField label="Seed, from a story's end" value={seed} onInput={setSeed} inputMode="numeric" />
      )}
      <div class="row tight shelf-keys">
        <Chip on={!!mix} onClick={() => setMix(mix ? null : [])}>
          Mix
        </Chip>
        <Chip on={seed !== null} onClick={() => setSeed(seed === null ? "" : null)}>
          Seed
        </Chip>
        <Button icon="upload" onClick={fromFile}>
          From a file
        </Button>
      </div>
      {mix ? (
        <Button kind="primary" big disabled={mix.length < 2} onClick={() => start(mix)}>
          {["Pick the main plot", "Pick a subplot or two"][mix.length] ?? `Mix these ${mix.length}`}
        </Button>
      ) : (
        <Button
          kind={voyageLeads ? undefined : "primary"}
          big={!voyageLeads}
          icon="shuffle"
          disabled={!shelf}
          onClick={surprise}
        >
          Surprise me
        </Button>
      )}
    </div>
  );
  return (
    <Sheet title={title} onClose={close} footer={footer}>
      {note && <p class="notice small">{note}</p>}
      {voyageLeads && voyage}
      {onBringOwn && (
        <Button kind="quiet" icon="pen" onClick={() => onBringOwn().then(close, fail)}>
          Bring my own Crew Member
        </Button>
      )}
      {!shelf && !error && <p class="pen">Dusting the shelf…</p>}
      {stories.map((each) => (
        <ShelfButton
          key={each.id}
          entry={each}
          picked={mix?.includes(each.id)}
          remark={partOf(each.id) ?? endingsRemark(each)}
          onClick={() => pick(each.id)}
        />
      ))}
      {shelf && !voyageLeads && voyage}
    </Sheet>
  );
}
