import WORDS from "../../../src/drifting/table/campaign/house_rule_words.json";
import type { FieldsOf } from "../api";
import { type HouseRules, send, view } from "../api";
import { Chip, Dial, RuleLink, Sheet } from "../ui";
import { type Closing, Heading, NameForm } from "./forms";

type Switches = {
  [Name in keyof HouseRules]-?: {
    question: string;
    rule: string;
    answers: Record<NonNullable<HouseRules[Name]>, string>;
  };
};

/** Each switch's default comes first. */
const SWITCHES: Switches = WORDS;

const configure = (fields: FieldsOf<"configure">) => send({ do: "configure", ...fields });

export function Settings({ close }: Closing) {
  const { house, real_dice, round_seconds } = view.value.table;
  return (
    <Sheet title="House rules" onClose={close}>
      {Object.entries(SWITCHES).map(([name, { question, rule, answers }]) => (
        <fieldset key={name}>
          <legend>
            {question} <RuleLink rule={rule} />
          </legend>
          <div class="row wrap tight fill">
            {Object.entries<string>(answers).map(([answer, text], place) => (
              <Chip
                key={answer}
                on={house[name as keyof HouseRules] === answer}
                onClick={() => configure({ house_rules: { [name]: answer } })}
              >
                {text} {place === 0 && <span class="dim small">default</span>}
              </Chip>
            ))}
          </div>
        </fieldset>
      ))}
      <Heading rule="D1">The table</Heading>
      <Dial
        label="Seconds in a round"
        value={round_seconds}
        min={1}
        onChange={(seconds) => configure({ round_seconds: seconds })}
      />
      <Chip on={real_dice} onClick={() => configure({ real_dice: !real_dice })}>
        Players may throw real dice, and type the face
      </Chip>
      <NameForm label="New name for the table" verb="Rename" onName={(name) => configure({ name })} />
    </Sheet>
  );
}
