import { card, isWatcher, send, type Trait } from "../api";
import { Button, openSheet, Select, Sheet } from "../ui";
import { story } from "./current";
import { JoinCrewNotice } from "./JoinCrewNotice";

function Tags({ trait: { who, kind, text, tags } }: { trait: Trait }) {
  const known = Object.entries(story().billing.tags);
  const retag = (place: number, tag: string) => {
    const wanted = new Set(Object.assign([...tags], { [place]: tag }).filter(Boolean));
    return send({ do: "retag", who, text, tags: [...wanted] });
  };
  return (
    <fieldset>
      <legend>
        <b>{card(who)?.name}</b>, {kind === "flaw" ? "Flaw" : "Specialty"}: {text}
      </legend>
      <div class="row tight">
        {[0, 1].map((place) => (
          <Select
            key={place}
            class="grow"
            bare
            label={`${text} ${place ? "also counts" : "counts"} for`}
            value={tags[place] ?? ""}
            options={place || !tags.length ? [["", place ? "Nothing else" : "Pick one…"], ...known] : known}
            onChange={(tag) => retag(place, tag)}
          />
        ))}
      </div>
    </fieldset>
  );
}

export const myTraits = () => story().traits.filter(({ who }) => card(who)?.mine);

export function openTags(): void {
  openSheet((close) => (
    <Sheet title="Specialties and Flaws" onClose={close}>
      <p>
        Each counts in one or two kinds of roll. These are guesses from its words, so correct any that are
        wrong.
      </p>
      {myTraits().map((trait) => (
        <Tags key={`${trait.who} ${trait.kind} ${trait.text}`} trait={trait} />
      ))}
    </Sheet>
  ));
}

export function Goals() {
  return (
    <div class="notice stack tight">
      <h3>Your job</h3>
      {story().billing.goals.map((goal) => (
        <p key={goal}>{goal}</p>
      ))}
    </div>
  );
}

/** Under the opening, before the clock starts. */
export function Briefing() {
  return (
    <div class="story-choices stack">
      <Goals />
      <JoinCrewNotice />
      {!isWatcher.value && myTraits().length > 0 && (
        <Button kind="quiet" icon="star" onClick={openTags}>
          Check the Specialties and Flaws
        </Button>
      )}
    </div>
  );
}
