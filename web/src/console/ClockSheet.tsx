import { useState } from "preact/hooks";
import type { FieldsOf } from "../api";
import { type ClockView, LONGEST_NAME, send, view } from "../api";
import { Button, Chip, Choice, Form, Sheet, signed, TextField, typedDecimal } from "../ui";
import { ClockGauge } from "./ClockGauge";
import { timeLeft } from "./clock-time";
import { Amount, type Closing, FormSheet, NameForm, useDuration, useFields } from "./forms";

const KINDS = [
  ["story", "Story time"],
  ["rounds", "Rounds"],
  ["real", "Real time"],
] as const;
const RUNS_DOWN = {
  story: "It runs down as rounds go by, and when you let time pass.",
  rounds: "It loses one at the end of each round.",
  real: "It runs down by itself, even while you argue.",
};

export function NewClock({ close }: Closing) {
  const [clock, change] = useFields({ name: "", kind: "story" as ClockView["kind"], secret: false });
  const [value, length] = useDuration("Length", "10", clock.kind === "rounds");
  const start = () => send({ do: "add_clock", ...clock, name: clock.name || "Air", value });
  return (
    <FormSheet title="New clock" save="Start it" onSave={start} close={close}>
      <TextField
        label="Name"
        placeholder="Air"
        suggestions={["Rescue", "Reactor", "Self-destruct"]}
        maxLength={LONGEST_NAME}
        value={clock.name}
        onInput={(name) => change({ name })}
      />
      <Choice label="Runs on" value={clock.kind} options={KINDS} onChange={(kind) => change({ kind })} />
      <p class="dim small">{RUNS_DOWN[clock.kind]}</p>
      {length}
      <Chip on={clock.secret} onClick={() => change({ secret: !clock.secret })}>
        Secret
      </Chip>
    </FormSheet>
  );
}

function Controls({ clock, close }: { clock: ClockView } & Closing) {
  const { id, kind, rate, secret } = clock;
  const rounds = kind === "rounds";
  const [value, left] = useDuration("Time left", "", rounds);
  const [typedRate, setTypedRate] = useState("");
  const set = (fields: FieldsOf<"set_clock", "clock">) => send({ do: "set_clock", clock: id, ...fields });
  const pause = () => set({ rate: rate ? 0 : clock.usual_rate });
  const nudge = (by: number) => set({ value: Math.max(0, timeLeft(clock) + by * (rounds ? 1 : 60)) });
  return (
    <>
      <div class="screen console-large">
        <ClockGauge clock={clock} />
      </div>
      <p class="dim small">{RUNS_DOWN[kind]}</p>
      <div class="row wrap fill">
        {(rounds ? [-1, 1] : [-10, -1, 1, 10]).map((by) => (
          <Button key={by} onClick={() => nudge(by)}>
            {signed(by)} {rounds ? "round" : "min"}
          </Button>
        ))}
      </div>
      <Choice
        label="Speed"
        value={rate}
        options={[0.5, 1, 2, 5].map((speed) => [speed, `×${speed}`] as const)}
        onChange={(speed) => set({ rate: speed })}
      />
      <div class="row wrap fill">
        <Button icon={rate ? "pause" : "play"} onClick={pause}>
          {rate ? "Pause" : "Resume"}
        </Button>
        <Chip on={secret} onClick={() => set({ secret: !secret })}>
          Secret
        </Chip>
        <Button icon="bin" onClick={async () => (await send({ do: "remove_clock", clock: id })) && close()}>
          Put away
        </Button>
      </div>
      <details>
        <summary>Exact settings</summary>
        <div class="stack">
          <Form class="row console-entry" onSubmit={() => set({ value })}>
            {left}
            <Button type="submit">Set time</Button>
          </Form>
          <Form class="row console-entry" onSubmit={() => set({ rate: typedDecimal(typedRate) })}>
            <Amount label="Exact speed" value={typedRate} onInput={setTypedRate} />
            <Button type="submit">Set speed</Button>
          </Form>
          <NameForm label="New name" verb="Rename" onName={(name) => set({ name })} />
        </div>
      </details>
    </>
  );
}

export function ClockSheet({ id, close }: { id: string } & Closing) {
  const clock = view.value.clocks.find((each) => each.id === id);
  return (
    <Sheet title="Clock" onClose={close}>
      {clock ? <Controls clock={clock} close={close} /> : <p>It has been put away.</p>}
    </Sheet>
  );
}
