import { useState } from "preact/hooks";
import { ATTRIBUTES, type Attribute, send } from "../api";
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
  toggled,
} from "../ui";
import { livingCrew, story, timed } from "./current";

export const LONGEST_TYPING = 300;
const LIKELIHOODS = [
  ["likely", "Likely"],
  ["even", "Even"],
  ["unlikely", "Unlikely"],
] as const;

interface AnswerProps {
  /** The id of the open prompt. While there is none, what is typed stays but can't be sent. */
  prompt?: string;
  close: () => void;
}

function SomethingElse({ prompt, close }: AnswerProps) {
  const able = livingCrew().filter(({ state }) => state === "ok");
  const [text, setText] = useState("");
  const [picked, setWho] = useState<string>();
  const who = (able.find(({ id }) => id === picked) ?? able.find(({ mine }) => mine) ?? able[0])?.id;
  const [attributes, setAttributes] = useState<Attribute[]>([]);
  // Kept by its label, since the next prompt gives the same id to something else.
  const [aimLabel, setAimLabel] = useState<string>();
  const { options = [], improvise = 0, pace = 0 } = story().prompt ?? {};
  const aims = options.filter(({ test }) => test).map(({ id, label }) => [id, label] as const);
  const aim = aims.find(([, label]) => label === aimLabel)?.[0] ?? "";
  const values = able.find(({ id }) => id === who)?.numbers?.sheet.attributes;
  const [first, second] = attributes;
  const submit = async () =>
    prompt &&
    who &&
    first &&
    second &&
    (await send({ do: "improvise", prompt, text, who, attributes: [first, second], aim: aim || null })) &&
    close();
  const toggle = (name: Attribute) => setAttributes(toggled(attributes, name).slice(-2));
  return (
    <Form class="stack" onSubmit={submit}>
      <TextField label="What do you try?" value={text} onInput={setText} maxLength={LONGEST_TYPING} />
      <Choice label="Who" value={who} options={able.map(({ id, name }) => [id, name])} onChange={setWho} />
      <fieldset>
        <legend class="label">With which two Attributes</legend>
        <div class="grid" style={{ "--cell": "7rem" }}>
          {values &&
            ATTRIBUTES.map((name) => (
              <Chip key={name} on={attributes.includes(name)} onClick={() => toggle(name)}>
                {capital(name)} {values[name]}
              </Chip>
            ))}
        </div>
      </fieldset>
      <Select
        label="In order to"
        hint={
          aim
            ? `In place of that option's roll, at ${signed(improvise ?? 0)}.`
            : `It takes ${timed(pace)}. Success gives ${signed(story().help_bonus)} or more.`
        }
        value={aim}
        options={[["", "Help the next roll"], ...aims]}
        onChange={(wanted) => setAimLabel(aims.find(([id]) => id === wanted)?.[1])}
      />
      <Button type="submit" kind="primary" big icon="die" disabled={!prompt || !second}>
        Try it
      </Button>
    </Form>
  );
}

function Oracle({ prompt, close }: AnswerProps) {
  const [text, setText] = useState("");
  const [odds, setOdds] = useState<(typeof LIKELIHOODS)[number][0]>("even");
  const { clock, oracle_time } = story();
  const cost = clock.started === false ? "" : `takes ${timed(oracle_time)}, and `;
  return (
    <Form
      class="stack"
      onSubmit={async () => prompt && (await send({ do: "oracle", prompt, text, odds })) && close()}
    >
      <TextField
        label="A yes-or-no question"
        hint={`It ${cost}adds colour. It knows none of the story's secrets.`}
        value={text}
        onInput={setText}
        maxLength={LONGEST_TYPING}
      />
      <Choice label="How likely is yes?" value={odds} options={LIKELIHOODS} onChange={setOdds} />
      <Button type="submit" kind="primary" big disabled={!prompt}>
        Ask
      </Button>
    </Form>
  );
}

/** A fight or a second thought leaves no time to improvise. */
function openPrompt(): string | undefined {
  const { prompt } = story();
  return prompt?.improvise == null ? undefined : prompt.id;
}

function Improvising({ close }: { close: () => void }) {
  const [tab, setTab] = useState("try");
  const Answer = tab === "try" ? SomethingElse : Oracle;
  const tabs = [
    { id: "try", label: "Try something else" },
    { id: "oracle", label: "Oracle" },
  ];
  return (
    <Sheet title="Improvise" onClose={close} sticky>
      <Tabs label="Ways to improvise" tabs={tabs} value={tab} onChange={setTab} />
      <Answer prompt={openPrompt()} close={close} />
    </Sheet>
  );
}

export const openOracle = () =>
  openSheet((close) => (
    <Sheet title="Ask the oracle" onClose={close} sticky>
      <Oracle prompt={openPrompt()} close={close} />
    </Sheet>
  ));

export const openImprovising = () => openSheet((close) => <Improvising close={close} />);
