import { api, type Card, type Character, cast, isSpaceMan, myCards, send } from "../api";
import { editCharacter } from "../editor/open";
import { mayEnlist } from "../story/availability";
import { CardHealth, Face } from "../table/Face";
import { Badge, Biscuits, Button, Empty } from "../ui";
import { Approval } from "./Approval";
import { CharacterSheet, playerOf } from "./CharacterSheet";
import { openCharacter } from "./open";
import { keepAsOwn } from "./own-crew";
import { kitOf, Traits } from "./SheetSections";

export const enlist = (character: Character) => send({ do: "add", character: { ...character, id: null } });

/** Enlists a player's own work, and keeps it for their next story. */
export async function enlistOwn(character: Character) {
  const receipt = await enlist(character);
  if (receipt && !isSpaceMan.value) keepAsOwn(character);
  return receipt;
}

export const NEW_CREW_MEMBER = "New Crew Member";

export const makeCrewMember = (character: Character) =>
  editCharacter({
    title: NEW_CREW_MEMBER,
    character,
    save: isSpaceMan.value ? "Add to the crew" : "That's me",
    onSave: enlistOwn,
  });

/** Sheets that wait for this seat's approval. */
export const awaited = () =>
  isSpaceMan.value
    ? cast.value.filter(({ approval, state }) => approval === "pending" && state !== "dead")
    : [];

function RosterRow({ card }: { card: Card }) {
  const player = playerOf(card);
  return (
    <button type="button" class="roster-row plate row" onClick={() => openCharacter(card.id)}>
      <Face card={card} />
      <span class="stack grow">
        <span>
          <b>{card.name}</b> <span class="dim small">{player ? `played by ${player}` : card.role}</span>
        </span>
        <span class="row wrap tight">
          <CardHealth card={card} />
          {card.badges
            .filter(({ kind }) => kind !== "wielding")
            .map(({ text }) => (
              <Badge key={text} tone="amber">
                {text}
              </Badge>
            ))}
        </span>
      </span>
      {!!card.numbers?.biscuits && <Biscuits count={card.numbers.biscuits} />}
    </button>
  );
}

function Roster({ title, cards }: { title: string; cards: Card[] }) {
  if (!cards.length) return null;
  return (
    <>
      <h2 class="ruled">{title}</h2>
      <ul class="stack">
        {cards.map((card) => (
          <li key={card.id} class="stack tight">
            <RosterRow card={card} />
            {awaited().includes(card) && card.numbers && (
              <div class="notice stack">
                <Traits sheet={card.numbers.sheet} />
                <p class="small dim">{kitOf(card.numbers.sheet)}.</p>
                <Approval card={card} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function CrewPanel() {
  const living = myCards.value.filter(({ state }) => state !== "dead");
  const own = !isSpaceMan.value && living.length === 1 ? living[0] : undefined;
  const on = (side: Card["side"]) => cast.value.filter((card) => card !== own && card.side === side);
  return (
    <>
      {own && <CharacterSheet card={own} />}
      <Roster title={own ? "Shipmates" : "Crew"} cards={on("crew")} />
      <Roster title="Allies" cards={on("ally")} />
      <Roster title="Bystanders" cards={on("bystander")} />
      <Roster title="Baddies" cards={on("enemy")} />
      {!cast.value.length && <Empty note="Quietest it has been in years.">Nobody is aboard yet.</Empty>}
      {mayEnlist() && (
        <Button kind="quiet" icon="plus" onClick={() => api("GET ~/characters/random").then(makeCrewMember)}>
          New Crew Member
        </Button>
      )}
    </>
  );
}
