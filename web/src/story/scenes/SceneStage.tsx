import { useRef } from "preact/hooks";
import { card, type Prompt, type SceneView } from "../../api";
import { Scenery } from "../../stage/Scenery";
import { shortName } from "../../table/Face";
import { classes, Icon, listed } from "../../ui";
import { Ballots } from "../Ballots";
import { alone, roomName, story, timed } from "../current";
import { Bar, MeterReading } from "../MeterReading";
import { CrewStrip, SHORT_OF_TIME } from "../StatusBar";
import { NewestPage } from "./Notebook";
import { Likeness } from "./Speech";
import "../../stage/stage.css";
import "./stage.css";

function Clock() {
  const { name, left, size, started } = story().clock;
  if (started === false) return null;
  return (
    <p class={classes("story-clock", left / size > SHORT_OF_TIME ? "amber" : "red")}>
      <span class="label">{name}</span> <span class="readout">{timed(left)}</span>
      <Bar share={left / size} />
    </p>
  );
}

function Cast({ scene }: { scene: SceneView }) {
  if (!scene.cast.length) return null;
  return (
    <ul class="story-cast" aria-label="Who is here">
      {scene.cast.map((one) => (
        <li key={one.name}>
          <Likeness of={one} size="var(--figure)" />
          <span>{one.name}</span>
        </li>
      ))}
    </ul>
  );
}

function Apart({ prompt: { apart, scene } }: { prompt: Prompt }) {
  const names = (scene?.crew ?? []).flatMap((id) => card(id) ?? []).map(shortName);
  const company = `${listed(names)}${names.length === 1 ? ", alone" : ""}.`;
  const isPrivate = apart === "private";
  return (
    <p class={classes("story-apart", isPrivate ? "blue" : "amber")}>
      <Icon name={isPrivate ? "lock" : "move"} />{" "}
      <b>{isPrivate ? (alone() ? "In private." : "Only you see this.") : "Split up."}</b> {company}
    </p>
  );
}

/** Always in sight: the place and who is in it, and then only those gauges that the story has come to. */
export function SceneStage({ tv }: { tv?: boolean }) {
  const { prompt, meters, whereabouts, ending } = story();
  // There is no prompt while the Space Man speaks, and the stage must not blink.
  const lastAsked = useRef(prompt);
  lastAsked.current = prompt ?? (ending ? null : lastAsked.current);
  const asked = lastAsked.current;
  const scene = asked?.scene;
  const place = scene?.place ?? roomName(whereabouts.here) ?? "";
  // A wait or an ending has no scene, and keeps the last one's backdrop unless the crew have moved.
  const lastScene = useRef(scene);
  lastScene.current = scene ?? lastScene.current;
  const setting = lastScene.current?.place === place ? lastScene.current : undefined;
  return (
    <div class={classes("story-stage", ending && "ended")}>
      <Scenery
        stage={{
          title: place,
          place,
          picture: null,
          backdrop: setting?.backdrop ?? null,
          opening: setting?.title ?? "",
        }}
      >
        <Clock />
        {scene && <Cast scene={scene} />}
      </Scenery>
      <div class="story-instruments">
        <p class="story-meters">
          {meters.map((meter) => (
            <MeterReading key={meter.id} meter={meter} />
          ))}
        </p>
        <CrewStrip here={scene?.crew} />
      </div>
      {asked?.apart && <Apart prompt={asked} />}
      {tv && !ending && (
        <aside class="stack tight">
          <Ballots />
          <NewestPage />
        </aside>
      )}
    </div>
  );
}
