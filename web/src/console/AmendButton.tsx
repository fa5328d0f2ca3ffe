import { useState } from "preact/hooks";
import { type Amendable, card, type Line, type LogEntry, send } from "../api";
import { LogLine } from "../log/LogLine";
import { Button, Chip, Choice, Dial, openSheet, signed, toggled } from "../ui";
import { type Closing, FormSheet, PairField } from "./forms";

type Thrown = Line & { amendable: Amendable };

function Amend({ entry, close }: { entry: LogEntry } & Closing) {
  // A throw that a house rule made again has several lines, and one amendment.
  const throws = entry.lines
    .filter((line): line is Thrown => !!line.amendable)
    .filter(
      (line, place, all) => all.findIndex((each) => each.amendable.index === line.amendable.index) === place,
    );
  const [line, setLine] = useState(throws[0] as Thrown);
  const [draft, setDraft] = useState(line.amendable);
  const change = (more: Partial<Amendable>) => setDraft({ ...draft, ...more });
  const sheet = card(line.who)?.numbers?.sheet;
  const specialties = new Set([...(sheet?.specialties ?? []), line.amendable.specialty ?? []].flat());
  const flaws = new Set([...(sheet?.flaws ?? []), ...line.amendable.flaws]);
  return (
    <FormSheet
      title="Amend the roll"
      save="Amend, keeping the die"
      onSave={() => send({ do: "amend", entry: entry.id, ...draft })}
      close={close}
    >
      {throws.length > 1 && (
        <Choice
          label="Whose throw"
          value={line}
          options={throws.map((each) => [each, card(each.who)?.name ?? "Someone gone"] as const)}
          onChange={(chosen) => {
            setLine(chosen);
            setDraft(chosen.amendable);
          }}
        />
      )}
      <div class="screen">
        <LogLine line={line} tumble={false} />
      </div>
      <PairField
        label="Rolled on"
        pair={draft.attributes}
        onChange={(attributes) => change({ attributes })}
      />
      <Choice<string | null>
        label="Specialty"
        value={draft.specialty}
        options={[[null, "None"], ...[...specialties].map((name) => [name, name] as const)]}
        onChange={(specialty) => change({ specialty })}
      />
      <fieldset hidden={!flaws.size}>
        <legend class="label">Flaws</legend>
        <div class="row wrap tight">
          {[...flaws].map((flaw) => (
            <Chip
              key={flaw}
              tone="red"
              on={draft.flaws.includes(flaw)}
              onClick={() => change({ flaws: toggled(draft.flaws, flaw) })}
            >
              {flaw}
            </Chip>
          ))}
        </div>
      </fieldset>
      <Dial
        label="Modifier"
        value={draft.modifier}
        format={signed}
        onChange={(modifier) => change({ modifier })}
      />
    </FormSheet>
  );
}

export function AmendButton({ entry }: { entry: LogEntry }) {
  if (!entry.lines.some((line) => line.amendable)) return null;
  return (
    <Button
      kind="quiet"
      class="console-amend"
      icon="pen"
      onClick={() => openSheet((close) => <Amend entry={entry} close={close} />)}
    >
      Amend
    </Button>
  );
}
