import { useContext } from "preact/hooks";
import { type Command, type CueBlock, type LinkTarget, send, view } from "../../api";
import { EncounterCue } from "../../people/lazy";
import { cardOf } from "../../people/roster";
import { GiveCue } from "../../ship/open";
import { ShowButton } from "../../stage/open";
import { Button, classes, Icon, type IconName } from "../../ui";
import { Spans } from "../Blocks";
import type { Span } from "../shapes";
import { PageInUse, useSending } from "./marks";

const ICONS: Record<CueBlock["cue"], IconName> = {
  here: "team",
  place: "pin",
  backdrop: "picture",
  encounter: "blade",
  clock: "clock",
  time: "clock",
  handout: "page",
  thing: "crate",
  credits: "coin",
  next: "move",
};

/** What a command's button says, before and after. */
const VERBS: Partial<Record<Command["do"], [string, string]>> = {
  go_to_room: ["Go there", "Went there"],
  add_clock: ["Start", "Started"],
  wind_clock: ["Wind it", "Wound"],
  pass_time: ["Let it pass", "Passed"],
  pay: ["Pay", "Paid"],
};

function CommandButton({ block, command }: { block: CueBlock; command: Command }) {
  const [done, use] = useSending(block);
  return (
    <Button
      kind={done ? "quiet" : undefined}
      icon={done ? "check" : undefined}
      title={done ? "Do it again" : undefined}
      onClick={() => use(command)}
    >
      {VERBS[command.do]?.[Number(done)]}
    </Button>
  );
}

function Give({ block, name }: { block: CueBlock; name: string }) {
  const [given, use] = useSending(block);
  const quantity = block.amount ?? 1;
  return <GiveCue name={name} given={given} give={(to) => use({ do: "add_thing", name, quantity, to })} />;
}

/** Until the scene is staged, staging is what brings them on. */
function BringOn({ people }: { people: LinkTarget[] }) {
  const { page } = useContext(PageInUse);
  const offstage = people.filter(({ id }) => !cardOf(id));
  if (!offstage.length || (page.scene && view.value.stage?.page !== page.id)) return null;
  return (
    <Button onClick={() => Promise.all(offstage.map(({ id }) => send({ do: "bring_on", person: id })))}>
      Bring on
    </Button>
  );
}

function Control({ block }: { block: CueBlock }) {
  const { cue, command, targets, name } = block;
  if (command) return <CommandButton block={block} command={command as unknown as Command} />;
  if (cue === "thing" && name) return <Give block={block} name={name} />;
  if (cue === "handout") return targets.map(({ id }) => <ShowButton key={id} page={id} />);
  if (cue === "here") return <BringOn people={targets} />;
  return null;
}

/** Making a page wouldn't mend a missing name in one of these. */
const NAME_NO_PAGE = ["here", "place", "encounter"];

const unlinkedIfMissing = (span: Span): Span =>
  span.kind === "link" && !span.to ? { ...span, kind: "text" } : span;

export function Cue({ block }: { block: CueBlock }) {
  const { cue, spans, problem, targets } = block;
  if (cue === "backdrop" && !problem) return null; // the scene's picture shows it
  if (cue === "encounter" && !problem) return targets.map(({ id }) => <EncounterCue key={id} id={id} />);
  return (
    <div class={classes("binder-cue row wrap", `binder-cue-${cue}`)}>
      <Icon name={ICONS[cue]} />
      <p class="grow">
        <span class="label">{cue}</span>{" "}
        <Spans spans={NAME_NO_PAGE.includes(cue) ? spans.map(unlinkedIfMissing) : spans} />
      </p>
      <Control block={block} />
      {problem && <p class="notice red small">{problem}</p>}
    </div>
  );
}
