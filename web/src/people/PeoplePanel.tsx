import { useState } from "preact/hooks";
import { cast, LONGEST_NAME, type PersonView, send } from "../api";
import { Button, Empty, Form, Tabs, TextField } from "../ui";
import { Encounters } from "./Encounters";
import { openPerson, unfolded } from "./open";
import { OffstageRow, OnStageRow } from "./PersonRow";
import { cardOf, made, useRoster } from "./roster";

const TABS = [
  { id: "people", label: "Roster" },
  { id: "encounters", label: "Encounters" },
] as const;
const MOST_LISTED = 40;

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The newcomer is unfolded, so that he can read their quirk at once. */
async function passerBy(): Promise<void> {
  const receipt = await send({ do: "passer_by" });
  const who = receipt?.entries.flatMap(({ lines }) => lines).find(({ what }) => what === "arrives")?.who;
  if (who) openPerson(who);
}

function People({ people }: { people: PersonView[] }) {
  const [typed, setTyped] = useState("");
  const { id: open } = unfolded.value;
  const wanted = folded(typed.trim());
  const fits = ({ name, role }: Pick<PersonView, "name" | "role">) =>
    folded(`${name} ${role}`).includes(wanted);
  const here = cast.value.filter((card) => card.kind !== "crew" && fits(card));
  const offstage = people
    .filter((person) => !cardOf(person.id) && (fits(person) || person.id === open))
    .sort((one, other) => one.name.localeCompare(other.name));
  const listed = offstage.filter(({ id }, place) => place < MOST_LISTED || id === open);
  const add = async () => {
    const id = await made("people", () => send({ do: "add_person", details: { name: typed } }));
    if (!id) return;
    setTyped("");
    openPerson(id);
  };
  return (
    <>
      <Button kind={people.length ? undefined : "primary"} icon="shuffle" onClick={passerBy}>
        Passer-by
      </Button>
      <Form class="row tight" onSubmit={add}>
        <TextField
          class="grow"
          bare
          required
          label="A name, to find or to add"
          placeholder={people.length ? "Find or add a name" : "Or add somebody by name"}
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={setTyped}
        />
        <Button type="submit" icon="plus" label="Add to the roster" />
      </Form>
      {here.length > 0 && <h3 class="ruled">Here</h3>}
      <ul class="stack tight people-list" aria-label="Here">
        {here.map((card) => {
          const person = people.find(({ id }) => id === card.backstage?.person);
          const isOpen = card.id === open || (!!person && person.id === open && cardOf(person.id) === card);
          return <OnStageRow key={card.id} card={card} person={person} open={isOpen} />;
        })}
      </ul>
      {listed.length > 0 && <h3 class="ruled">Offstage</h3>}
      <ul class="stack tight people-list" aria-label="Offstage">
        {listed.map((person) => (
          <OffstageRow key={person.id} person={person} open={person.id === open} />
        ))}
      </ul>
      {listed.length < offstage.length && (
        <p class="dim small">
          And {offstage.length - listed.length} more. Type a name or a role to find them.
        </p>
      )}
      {!here.length && !listed.length && (
        <Empty note={wanted ? undefined : "Space is mostly nobody."}>
          {wanted
            ? "Nobody by that name yet. Add them."
            : "People wait here, unseen, until you bring them on."}
        </Empty>
      )}
    </>
  );
}

/** The Space Man's roster and encounters. */
export function PeoplePanel() {
  const roster = useRoster();
  const { tab } = unfolded.value;
  return (
    <>
      <Tabs
        label="People and encounters"
        tabs={TABS}
        value={tab}
        onChange={(tab) => (unfolded.value = { tab })}
      />
      {roster && (tab === "people" ? <People people={roster.people} /> : <Encounters roster={roster} />)}
    </>
  );
}
