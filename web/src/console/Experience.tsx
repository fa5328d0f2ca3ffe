import type { FieldsOf } from "../api";
import { ATTRIBUTES, type Card, card, cast, send } from "../api";
import { Button, capital, openSheet, RuleLink, Sheet } from "../ui";
import { NameForm } from "./forms";

export function openExperience({ id: who, name }: Card, earned_by?: string): void {
  openSheet((close) => {
    const { numbers, backstage } = card(who) ?? {};
    const grant = async (gain: FieldsOf<"experience", "who">) =>
      (await send({ do: "experience", who, earned_by, ...gain })) && close();
    const tally = Object.entries(backstage?.successes ?? {}).map(([thing, count]) => `${thing} ${count}`);
    return (
      <Sheet title={`Experience for ${name}`} onClose={close}>
        <p>
          Successes so far: {tally.join(", ") || "none"}. Raise one Attribute, or add a Specialty.{" "}
          <RuleLink rule="C5" />
        </p>
        <div class="grid">
          {ATTRIBUTES.map((attribute) => (
            <Button key={attribute} icon="up" onClick={() => grant({ attribute })}>
              {capital(attribute)} <span class="readout">{numbers?.sheet.attributes[attribute]}</span>
            </Button>
          ))}
        </div>
        <NameForm label="New Specialty" verb="Grant" onName={async (specialty) => grant({ specialty })} />
      </Sheet>
    );
  });
}

/** A button for each Crew Member who has earned it. */
export function ExperienceDue() {
  return cast.value
    .filter(({ kind, state }) => kind === "crew" && state !== "dead")
    .flatMap((one) =>
      one.backstage?.experience_due.map((thing) => (
        <Button key={one.id + thing} kind="good" icon="star" onClick={() => openExperience(one, thing)}>
          Grant {one.name} experience for {thing}
        </Button>
      )),
    );
}
