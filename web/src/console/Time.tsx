import type { FieldsOf } from "../api";
import { cast, send, view } from "../api";
import { Button, Chip, confirm, Dial, Form, listed, openSheet, plural, Sheet, toast, toggled } from "../ui";
import { NewClock } from "./ClockSheet";
import { clockDigits } from "./clock-time";
import { type Closing, Heading, useDuration, useFields } from "./forms";

const SKIPS = [
  [60, "+1 min"],
  [600, "+10 min"],
  [3600, "+1 hour"],
] as const;

/** H2 and H7: the names of those outside a fight who will die if time passes. */
function doomed(): string {
  const fighting = view.value.situation?.order ?? [];
  const names = cast.value
    .filter(({ id, state }) => state !== "dead" && !fighting.includes(id))
    .filter(({ state, backstage }) => state === "dying" || backstage?.in_vacuum)
    .map(({ name, state }) => `${name} (${state === "dying" ? "dying" : "in vacuum"})`);
  return listed(names);
}

const inWords = (seconds: number) => (seconds === 60 ? "a minute" : plural(seconds, "second"));
const warning = () => `${doomed()} will die if ${inWords(view.value.table.dying_seconds)} or more passes.`;

function Warning() {
  return doomed() ? <p class="notice red small">{warning()}</p> : null;
}

const acceptsDeaths = async () => !doomed() || confirm("Let them die?", warning(), "Let time pass");

const pass = async (seconds: number) =>
  (seconds < view.value.table.dying_seconds || (await acceptsDeaths())) && send({ do: "pass_time", seconds });

async function rest(terms?: FieldsOf<"rest">): Promise<unknown> {
  if (!(await acceptsDeaths())) return null;
  const receipt = await send({ do: "rest", ...terms });
  const [entry] = receipt?.entries ?? [];
  if (entry)
    toast(
      entry.lines
        .slice(0, 5)
        .map(({ text }) => text)
        .join(" "),
    );
  return receipt;
}

function MoreTime({ close }: Closing) {
  const [seconds, span] = useDuration("Time to pass", "30");
  const hurt = cast.value.filter(
    ({ numbers, state }) =>
      numbers && state !== "dead" && state !== "dying" && numbers.health < numbers.sheet.attributes.skin,
  );
  const [{ skipped, ...terms }, change] = useFields({
    weeks: 1,
    resting: true,
    medic: false,
    skipped: [] as string[],
  });
  const who = cast.value.map(({ id }) => id).filter((id) => !skipped.includes(id));
  return (
    <Sheet title="Let time pass" onClose={close}>
      <Warning />
      <Form class="row console-entry" onSubmit={async () => (await pass(seconds)) && close()}>
        {span}
        <Button type="submit">Pass</Button>
      </Form>
      <Heading rule="H5">Healing</Heading>
      <Dial label="Weeks" value={terms.weeks} min={1} onChange={(weeks) => change({ weeks })} />
      <div class="row fill">
        <Chip on={terms.resting} onClick={() => change({ resting: !terms.resting })}>
          Resting
        </Chip>
        <Chip on={terms.medic} onClick={() => change({ medic: !terms.medic })}>
          With a medic
        </Chip>
      </div>
      <fieldset hidden={!hurt.length}>
        <legend class="label">Who mends</legend>
        <div class="row wrap tight">
          {hurt.map(({ id, name }) => (
            <Chip
              key={id}
              on={!skipped.includes(id)}
              onClick={() => change({ skipped: toggled(skipped, id) })}
            >
              {name}
            </Chip>
          ))}
        </div>
      </fieldset>
      <Button kind="primary" icon="aid" onClick={async () => (await rest({ ...terms, who })) && close()}>
        Let them mend
      </Button>
    </Sheet>
  );
}

export function Time() {
  return (
    <section class="plate stack">
      <div class="row spread wrap">
        <h3>Story time</h3>
        <span class="readout teal">{clockDigits(view.value.story_seconds)}</span>
      </div>
      <Warning />
      <div class="console-keys">
        {SKIPS.map(([seconds, text]) => (
          <Button key={text} onClick={() => pass(seconds)}>
            {text}
          </Button>
        ))}
        <Button onClick={() => openSheet((close) => <MoreTime close={close} />)}>More…</Button>
      </div>
      <div class="row wrap fill">
        <Button icon="clock" onClick={() => openSheet((close) => <NewClock close={close} />)}>
          New clock
        </Button>
        <Button icon="aid" onClick={() => rest()}>
          A week's rest
        </Button>
      </div>
    </section>
  );
}
