import { useEffect, useRef, useState } from "preact/hooks";
import { send } from "../api";
import { Button, Choice, Form, pickFile, reason, Stepper, TextField, toastError } from "../ui";
import { maps } from "./current";
import { typedMetres } from "./lengths";
import { selectTool } from "./tools";
import { type Progress, upload } from "./upload";

const STYLES = [
  ["ship", "Ship"],
  ["station", "Station"],
  ["site", "Camp"],
] as const;
const OPEN_PORTALS = [
  ["window", "Windows"],
  ["door", "Open doors"],
] as const;

const isPicture = (file: File) => file.type.startsWith("image/");

function Generate({ onMade }: { onMade: () => void }) {
  const [style, setStyle] = useState<(typeof STYLES)[number][0]>("ship");
  const [rooms, setRooms] = useState(10);
  const [seed, setSeed] = useState(() => `${Math.floor(Math.random() * 1e5)}`);
  const generate = async () => {
    // Players see the name, so the seed stays out of it.
    const alike = maps.value.filter((map) => map.style === style).length;
    const name = alike ? `${STYLES.find(([id]) => id === style)?.[1]} ${alike + 1}` : undefined;
    if (await send({ do: "map_generate", style, rooms, name, seed: seed.trim() || undefined })) onMade();
  };
  return (
    <Form class="plate stack" onSubmit={generate}>
      <Choice label="Generate a" value={style} options={STYLES} onChange={setStyle} />
      <div class="row wrap map-fields">
        <div class="field">
          <span class="label">Rooms</span>
          <Stepper label="rooms" value={rooms} min={4} max={60} step={2} onChange={setRooms} />
        </div>
        <TextField label="Seed" class="map-number grow" maxLength={30} value={seed} onInput={setSeed} />
        <Button kind="primary" icon="ship" type="submit">
          Generate
        </Button>
      </div>
    </Form>
  );
}

function Import({ onMade }: { onMade: () => void }) {
  const [file, setFile] = useState<File | null>(null);
  const [square, setSquare] = useState("1.5");
  const [portals, setPortals] = useState<(typeof OPEN_PORTALS)[number][0]>("window");
  const [progress, setProgress] = useState<Progress | null>(null);
  const [refusal, setRefusal] = useState("");
  const caption = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (file) caption.current?.closest("form")?.scrollIntoView({ block: "nearest" });
  }, [file, !progress, refusal]);
  const bring = async (chosen: File) => {
    setRefusal("");
    try {
      const side = isPicture(chosen) ? 1 : typedMetres(square);
      await upload(chosen, { square_metres: side, open_portals: portals }, setProgress);
      onMade();
      selectTool(isPicture(chosen) ? "scale" : "move");
    } catch (error) {
      // The sheet may have been closed during a long import.
      if (caption.current) setRefusal(reason(error));
      else toastError(error);
    }
    setProgress(null);
  };
  const choose = async () => {
    const chosen = await pickFile(".dd2vtt,.df2vtt,.uvtt,.png,.jpg,.jpeg,.webp");
    setFile(chosen);
    setRefusal("");
    if (chosen && isPicture(chosen)) await bring(chosen);
  };
  return (
    <Form class="plate stack" onSubmit={() => file && bring(file)}>
      <Button icon="upload" onClick={choose}>
        Choose a file
      </Button>
      <p ref={caption} class="dim small">
        {file?.name ?? "A Universal VTT export, or any PNG, JPEG or WebP."}
      </p>
      {file && !isPicture(file) && (
        <>
          <TextField label="Metres to a square" value={square} onInput={setSquare} />
          <Choice label="Its open portals are" value={portals} options={OPEN_PORTALS} onChange={setPortals} />
          <Button kind="primary" type="submit" aria-busy={!!progress}>
            Import
          </Button>
        </>
      )}
      {progress && (
        <label class="field">
          {progress.stage}
          <progress class="map-progress" value={progress.done} />
        </label>
      )}
      {refusal && (
        <p class="notice red" role="alert">
          {refusal}
        </p>
      )}
    </Form>
  );
}

export function NewMap({ onMade }: { onMade: () => void }) {
  const blank = async () => {
    if (!(await send({ do: "map_blank" }))) return;
    onMade();
    selectTool("wall");
  };
  return (
    <>
      <Generate onMade={onMade} />
      <Import onMade={onMade} />
      <Button kind="quiet" icon="pen" onClick={blank}>
        Draw on a blank map
      </Button>
    </>
  );
}
