import { type CustomAction, LONGEST_NAME, send } from "../api";
import { useDraft } from "../drafts/useDraft";
import { Chip, Choice, Dial, LEVEL_NAMES, type Level, TextField } from "../ui";
import { type Closing, DraftSheet, PairField } from "./forms";
import { saveToLibrary } from "./library";

const LONGEST_WORDS = 500;
const BLANK: Required<CustomAction> = {
  name: "",
  attributes: ["brain", "fingers"],
  defence: null,
  targets: "none",
  damage: 0,
  backfire: 0,
  words: {},
};
const TARGETS = [
  ["none", "Nobody"],
  ["one", "One target"],
  ["several", "Several"],
] as const;

export function ActionEditor({ original, close }: { original?: CustomAction } & Closing) {
  const work = useDraft(`action ${original?.name ?? ""}`, { ...BLANK, ...original });
  const { value: draft, change } = work;
  const { defence, words } = draft;
  const aimed = draft.targets !== "none";
  const save = async () => {
    const action = aimed ? draft : { ...draft, defence: null, damage: 0 };
    await saveToLibrary({ actions: [action] });
    return send({ do: "offer_action", action });
  };
  return (
    <DraftSheet title="Custom action" save="Save and offer" work={work} write={save} close={close}>
      <TextField
        label="Name"
        hint={original && "A new name makes a copy."}
        required
        maxLength={LONGEST_NAME}
        value={draft.name}
        onInput={(name) => change({ name })}
      />
      <PairField
        label="Rolled on"
        pair={draft.attributes}
        onChange={(attributes) => change({ attributes })}
      />
      <Choice
        label="Aimed at"
        value={draft.targets}
        options={TARGETS}
        onChange={(targets) => change({ targets })}
      />
      {aimed && (
        <>
          <Chip on={!!defence} onClick={() => change({ defence: defence ? null : ["legs", "eyes"] })}>
            Targets roll against it
          </Chip>
          {defence && (
            <PairField label="Opposed by" pair={defence} onChange={(pair) => change({ defence: pair })} />
          )}
          <Dial
            label="Damage to targets"
            value={draft.damage}
            min={0}
            onChange={(damage) => change({ damage })}
          />
        </>
      )}
      <Dial
        label="Own damage on failing"
        value={draft.backfire}
        min={0}
        onChange={(backfire) => change({ backfire })}
      />
      {(Object.keys(LEVEL_NAMES) as Level[]).map((level) => (
        <TextField
          key={level}
          label={`Words for a ${LEVEL_NAMES[level]}`}
          maxLength={LONGEST_WORDS}
          value={words[level] ?? ""}
          onInput={(text) => change({ words: { ...words, [level]: text } })}
        />
      ))}
    </DraftSheet>
  );
}
