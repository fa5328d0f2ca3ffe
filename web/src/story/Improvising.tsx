import { useState } from "preact/hooks";
import { send } from "../api";
import {
  Button,
  Chip,
  Choice,
  capital,
  Form,
  openSheet,
  Select,
  Sheet,
  signed,
  Tabs,
  TextField,
} from "../ui";
import { livingCrew, story, timed } from "./current";

const LONGEST = 300;
const LIKELIHOODS = [
  ["likely", "Likely"],
  ["even", "Even"],
  ["unlikely", "Unlikely"],
] as const;

/** Sends an answer to the open prompt, and closes the sheet unless it is refused. */
type Answer = (command: Record<string, unknown>) => Promise<void>;

function SomethingElse({ answer }: { answer: Answer }) {
  const able = livingCrew().filter(({ state }) => state === "ok");
  const [text, setText] = useState("");
  const [who, setWho] = useState((able.find(({ mine }) => mine) ?? able[0])?.id);
  const [attributes, setAttributes] = useState<string[]>([]);
  const [aim, setAim] = useState("");
  const { options = [], improvise = 0, pace = 0 } = story().prompt ?? {};
  const aims = options.filter(({ test }) => test).map(({ id, label }) => [id, label] as const);
  const values = Object.entries(able.find(({ id }) => id === who)?.numbers?.sheet.attributes ?? {});
  const toggle = (name: string) =>
    setAttributes(
      attributes.includes(name) ? attributes.filter((one) => one !== name) : [...attributes, name].slice(-2),
    );
  return (
    <Form class="stack" onSubmit={() => answer({ do: "improvise", text, who, attributes, aim: aim || null })}>
      <TextField label="What do you try?" value={text} onInput={setText} maxLength={LONGEST} />
      <Choice label="Who" value={who} options={able.map(({ id, name }) => [id, name])} onChange={setWho} />
      <fieldset>
        <legend class="label">With which two Attributes</legend>
        <div class="grid" style={{ "--cell": "7rem" }}>
          {values.map(([name, value]) => (
            <Chip key={name} on={attributes.includes(name)} onClick={() => toggle(name)}>
              {capital(name)} {value}
            </Chip>
          ))}
        </div>
      </fieldset>
      <Select
        label="In order to"
        hint={
          aim
            ? `In place of that option's roll, at ${signed(improvise ?? 0)}.`
            : `It takes ${timed(pace)}. Success gives +2 or more.`
        }
        value={aim}
        options={[["", "Help the next roll"], ...aims]}
        onChange={setAim}
      />
      <Button type="submit" kind="primary" big icon="die" disabled={attributes.length < 2}>
        Try it
      </Button>
    </Form>
  );
}

function Oracle({ answer }: { answer: Answer }) {
  const [text, setText] = useState("");
  const [odds, setOdds] = useState<string>("even");
  return (
    <Form class="stack" onSubmit={() => answer({ do: "oracle", text, odds })}>
      <TextField
        label="A yes-or-no question"
        hint={`It takes ${timed(1)}, and adds colour. It knows none of the story's secrets.`}
        value={text}
        onInput={setText}
        maxLength={LONGEST}
      />
      <Choice label="How likely is yes?" value={odds} options={LIKELIHOODS} onChange={setOdds} />
      <Button type="submit" kind="primary" big>
        Ask
      </Button>
    </Form>
  );
}

function Improvising({ close }: { close: () => void }) {
  const [tab, setTab] = useState("try");
  const { prompt } = story();
  const answer: Answer = async (command) => {
    if (await send({ ...command, prompt: prompt?.id })) close();
  };
  const tabs = [
    { id: "try", label: "Try something else" },
    { id: "oracle", label: "Oracle" },
  ];
  return (
    <Sheet title="Improvise" onClose={close} sticky>
      <Tabs label="Ways to improvise" tabs={tabs} value={tab} onChange={setTab} />
      {tab === "try" ? <SomethingElse answer={answer} /> : <Oracle answer={answer} />}
    </Sheet>
  );
}

export const openImprovising = () => openSheet((close) => <Improvising close={close} />);
