import { useEffect, useState } from "preact/hooks";
import { type Card, card, cast, isSpaceMan, send, view, withChoices } from "../api";
import {
  Button,
  Chip,
  capital,
  openSheet,
  Sheet,
  Stepper,
  signed,
  sumOf,
  Tabs,
  TextField,
  toast,
  toggled,
} from "../ui";
import { type Call, type CallKind, commandsOf, jobsNeeded, startsOnOwnTurn, whoIsMissing } from "./call";
import { rescueFocus } from "./focus";
import { type Job, JobPicker } from "./JobPicker";
import { usePreview } from "./offers";
import { PeoplePicker } from "./PeoplePicker";
import { Chance, RollButton, TraitChips, throwersOf } from "./RollControls";

const KINDS = [
  { id: "task", label: "Task" },
  { id: "any", label: "Teamwork" },
  { id: "versus", label: "Versus" },
] as const;

interface Step {
  call: Call;
  change: (changes: Partial<Call>) => void;
}

const cardsOf = (ids: string[]) => ids.flatMap((id) => card(id) ?? []);
const mayRollFor = (one: Card) => isSpaceMan.value || one.mine;

function Rollers({ call: { kind, who }, change }: Step) {
  const able = cast.value.filter(({ id, state }) => state === "ok" || who.includes(id));
  const own = able.filter(mayRollFor);
  if (kind === "versus")
    return (
      <>
        {own.length > 1 && (
          <PeoplePicker
            label="Who"
            cards={own}
            chosen={[who[0]]}
            onPick={(id) => change({ who: [id, ...who.slice(1).filter((other) => other !== id)] })}
          />
        )}
        <PeoplePicker
          label="Against"
          cards={able.filter(({ id }) => id !== who[0])}
          chosen={[who[1]]}
          onPick={(id) => change({ who: [...who.slice(0, 1), id] })}
        />
      </>
    );
  const toggle = (id: string) => change({ who: toggled(who, id) });
  if (kind === "task")
    return own.length > 1 ? <PeoplePicker label="Who" cards={own} chosen={who} onPick={toggle} /> : null;
  return (
    <>
      <PeoplePicker
        label="The team"
        cards={able.filter((one) => mayRollFor(one) || one.owner)}
        chosen={who}
        onPick={toggle}
      />
      <div class="row wrap tight">
        <Chip on={kind === "any"} onClick={() => change({ kind: "any" })}>
          One success is enough
        </Chip>
        <Chip on={kind === "all"} onClick={() => change({ kind: "all" })}>
          Each has a job, and all must succeed
        </Chip>
      </div>
    </>
  );
}

function Difficulty({ call, change }: Step) {
  const { options, who } = call;
  const { modifier = 0, blind, ask, action } = options;
  const set = (changes: Call["options"]) => change({ options: { ...options, ...changes } });
  const { table } = view.value;
  return (
    <div class="row wrap tight">
      {Object.entries(table.difficulties).map(([name, value]) => (
        <Chip
          key={name}
          on={modifier === value}
          onClick={() => set({ modifier: modifier === value ? 0 : value })}
        >
          {capital(name)}
        </Chip>
      ))}
      <Stepper
        label="difficulty modifier"
        value={modifier}
        format={signed}
        onChange={(value) => set({ modifier: value })}
      />
      <Chip tone="amber" on={!!blind} onClick={() => set({ blind: !blind, ask: true })}>
        Blind
      </Chip>
      {blind && cardsOf(who).some(({ mine }) => !mine) && (
        <Chip tone="amber" on={!ask} onClick={() => set({ ask: !ask })}>
          Without telling them
        </Chip>
      )}
      {startsOnOwnTurn(call) && (
        <Chip tone="amber" on={!!action} onClick={() => set({ action: !action })}>
          Uses the action
        </Chip>
      )}
    </div>
  );
}

interface CallSheetProps {
  who: string[];
  /** It stands in for one of the listed actions: it is put in words, and on their turn it is the action. */
  improvised?: boolean;
  close: () => void;
}

function CallSheet({ who, improvised, close }: CallSheetProps) {
  const options = { ask: isSpaceMan.value, action: improvised };
  const [call, setCall] = useState<Call>({ kind: "task", who, jobs: [], traits: {}, options });
  const { kind, jobs, traits } = call;
  const change = (changes: Partial<Call>) => setCall({ ...call, jobs: [], ...changes });
  const rollers = cardsOf(call.who);
  const own = rollers.filter(({ mine }) => mine);
  const missing = whoIsMissing(call);
  const ready = !missing && jobs.length === jobsNeeded(call);
  const shown = own[0]?.id ?? "";
  const bare = commandsOf({ ...call, traits: { ...traits, [shown]: {} } });
  const preview = usePreview(
    (ready && (bare.find((one) => "who" in one && one.who === shown) ?? bare[0])) || null,
  );
  useEffect(rescueFocus, [jobs.length]);
  useEffect(() => rescueFocus, []);

  const finish = async (done: Call, dice?: number[]) => {
    const commands = commandsOf(done);
    const single = commands.length === 1;
    const receipts = await Promise.all(
      commands.map((command, place) =>
        send(withChoices(command, { dice: single ? dice : dice?.slice(place, place + 1) })),
      ),
    );
    if (receipts.some(Boolean)) close();
  };
  const pick = (job: Job) => {
    if (missing) return toast(missing, "amber");
    const next = { ...call, jobs: [...jobs, job] };
    // Players add their own Specialties, so only this seat's own characters need another step.
    return next.jobs.length === jobsNeeded(call) && !own.length ? finish(next) : setCall(next);
  };
  const switchTo = (next: CallKind) =>
    change({ kind: next, who: call.who.slice(0, next === "any" ? undefined : 1) });
  const back = (
    <Button kind="quiet" icon="back" class="play-back" onClick={() => change({ jobs: jobs.slice(0, -1) })}>
      {call.words?.trim() || jobs.map((job) => capital(job.label ?? sumOf(job.attributes))).join("; ")}
    </Button>
  );
  const title = improvised ? "Something else" : isSpaceMan.value ? "Ask for a roll" : "Make a roll";
  const cost = call.options.action && startsOnOwnTurn(call) && (
    <p class="notice small">This uses up {isSpaceMan.value ? "their" : "your"} action for this turn.</p>
  );

  if (ready) {
    const throwers = kind === "task" ? rollers.map(({ name }) => name) : throwersOf(preview);
    const footer = <RollButton label="Roll" throwers={throwers} onRoll={(dice) => finish(call, dice)} />;
    return (
      <Sheet title={title} onClose={close} footer={footer}>
        {back}
        {cost}
        <Chance roll={preview} who={shown} traits={traits[shown]} />
        {own.map(({ id, name, numbers }) => (
          <TraitChips
            key={id}
            label={rollers.length > 1 ? `For ${name}` : undefined}
            from={numbers?.sheet}
            value={traits[id]}
            onChange={(chosen) => setCall({ ...call, traits: { ...traits, [id]: chosen } })}
          />
        ))}
      </Sheet>
    );
  }
  const next = jobsNeeded(call) > 1 || rollers.length === 1 ? rollers[jobs.length] : undefined;
  return (
    <Sheet title={title} onClose={close} wide>
      {jobs.length ? (
        back
      ) : (
        <>
          {improvised && (
            <TextField
              label={`What does ${rollers[0]?.name ?? "somebody"} try?`}
              placeholder="Swing from the lamp"
              value={call.words ?? ""}
              onInput={(words) => change({ words })}
              maxLength={60}
            />
          )}
          {cost}
          <Tabs label="Kind of roll" tabs={KINDS} value={kind === "all" ? "any" : kind} onChange={switchTo} />
          <Rollers call={call} change={change} />
          {isSpaceMan.value && <Difficulty call={call} change={change} />}
        </>
      )}
      <JobPicker
        key={jobs.length}
        heading={
          missing ?? (call.words ? "It is most like…" : next ? `${next.name} tries to…` : "They try to…")
        }
        named={improvised}
        card={next}
        previous={kind === "versus" ? jobs[0] : undefined}
        onPick={pick}
      />
    </Sheet>
  );
}

/** Opens the sheet on which a task, teamwork or a Versus roll is called, with these people chosen. */
export const openCall = (...who: string[]) => openSheet((close) => <CallSheet who={who} close={close} />);

export const openSomethingElse = (who: string) =>
  openSheet((close) => <CallSheet who={[who]} improvised close={close} />);
