import type { FieldsOf } from "../api";
import { type HouseRules, send, view } from "../api";
import { Chip, Dial, RuleLink, Sheet } from "../ui";
import { type Closing, Heading, NameForm } from "./forms";

type Switches = {
  [Name in keyof HouseRules]-?: [
    question: string,
    rule: string,
    Record<NonNullable<HouseRules[Name]>, string>,
  ];
};

/** Each switch's default comes first. */
const SWITCHES: Switches = {
  duplicates: [
    "Repeated values on a new Crew Member",
    "C2",
    { twice: "Any value may appear twice", one_pair: "Only one pair on the sheet" },
  ],
  specialties: [
    "When a player says that a Specialty applies",
    "R2",
    {
      trust: "It counts at once",
      ask: "The roll waits for your yes, which is remembered for that task or weapon",
    },
  ],
  biscuits: ["What biscuits are for", "R3", { glory: "Glory alone", reroll: "One buys a new die" }],
  both_fail: [
    "When both sides of a Versus roll fail",
    "R6",
    { highest: "The better failure wins", reroll: "Both roll again", nobody: "Nobody wins" },
  ],
  tie: ["When a Versus roll ties exactly", "R6", { stands: "Nobody wins", reroll: "Both roll again" }],
  undefended: [
    "Attacking someone who can't defend",
    "A2",
    { hits: "Hits unless it is a Boo-Boo", roll: "Needs a success" },
  ],
  pile_on: [
    "Attacks that wear down a defence",
    "A3",
    { melee: "Melee attacks only", any: "Ranged attacks too" },
  ],
  armour: [
    "What armour protects against",
    "H1",
    { all: "Attacks, trips and falls", weapons: "Attacks, but not trips or falls" },
  ],
  wounds: [
    "When wounds start to give −1",
    "H3",
    {
      left: "Half of Health is left: at 3 of 7",
      lost: "Half of Health is lost: at 4 of 7",
    },
  ],
};

const configure = (fields: FieldsOf<"configure">) => send({ do: "configure", ...fields });

export function Settings({ close }: Closing) {
  const { house, real_dice, round_seconds } = view.value.table;
  return (
    <Sheet title="House rules" onClose={close}>
      {Object.entries(SWITCHES).map(([name, [question, rule, answers]]) => (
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
