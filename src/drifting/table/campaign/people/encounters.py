"""Encounters: fights that are saved, and brought on in one step."""

from itertools import cycle, islice
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from drifting.adjustable import adjustable, variable
from drifting.rules.attributes import FIGHTING_ATTRIBUTES, HIGHEST_VALUE, LOWEST_VALUE
from drifting.rules.character import Character, Name
from drifting.rules.input_model import AnyCase, InputModel, NotBoolean
from drifting.rules.sides import FIGHTS_AS
from drifting.table.campaign import cast
from drifting.table.campaign.people import entrances, roster
from drifting.table.campaign.people.records import Billing, Difficulty, Encounter, Foe, Person
from drifting.table.combat import turns
from drifting.table.combat.overruling import Set
from drifting.table.combat.situation import Start
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.places import Token
from drifting.table.core.records import SPACE_MAN_ONLY, Actor
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.revisions import Revision, check_revision
from drifting.table.core.sheets import unnumbered
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

MOST_ENCOUNTERS = adjustable("encounters", 1000)
MOST_FOES = 50
MOST_TUNING = 25


class FoeDetails(InputModel):
    person: Id | None = None
    character: Character | None = None
    several: bool = Field(default=False, description="They come in such numbers as fit the crew.")

    @model_validator(mode="after")
    def _is_somebody(self) -> Self:
        if (self.person is None) == (self.character is None):
            raise ValueError("give either `person` or `character`")
        return self


class EncounterDetails(InputModel):
    name: Name
    about: roster.Writing = ""
    difficulty: Annotated[Difficulty, AnyCase] | None = Field(
        default=None, description="What it is sized to. With none, it comes as it stands."
    )
    foes: tuple[FoeDetails, ...] = Field(min_length=1, max_length=MOST_FOES)


class Sizing(InputModel):
    several: Annotated[int, Field(ge=0, le=MOST_FOES), NotBoolean] = Field(
        description="How many come, in all, of the foes marked `several`."
    )
    tuning: Annotated[int, Field(ge=-MOST_TUNING, le=MOST_TUNING), NotBoolean] = Field(
        default=0, description="Attribute points that each foe gains or loses."
    )


def find_encounter(state: State, encounter: str) -> Encounter:
    if found := state.of(Encounter).get(encounter):
        return found
    raise Unknown("encounter: there is no encounter with that id.")


def foes_of(state: State, encounter: Encounter) -> list[Foe]:
    """Without anyone who has left the roster. An undo may bring them back."""
    return [foe for foe in encounter.foes if foe.character or foe.person in state.of(Person)]


def _written(state: State, encounter_id: str, details: EncounterDetails, adventure: str) -> Encounter:
    foes = tuple(
        Foe(
            person=each.person and roster.find_person(state, each.person).id,
            character=each.character and each.character.model_copy(update={"id": None, "kind": "baddie"}),
            several=each.several,
        )
        for each in details.foes
    )
    return Encounter(
        id=encounter_id,
        name=details.name,
        about=details.about,
        difficulty=details.difficulty,
        foes=foes,
        adventure=adventure,
    )


def add_encounter(draft: Draft, details: EncounterDetails, adventure: str = "") -> Encounter:
    if len(draft.state.of(Encounter)) >= MOST_ENCOUNTERS:
        raise Refused(
            f"A table holds {MOST_ENCOUNTERS} encounters. Remove some, "
            f"or the host can raise {variable('encounters')}."
        )
    encounter = _written(draft.state, draft.new_id(), details, adventure)
    draft.put(encounter)
    return encounter


def tuned(character: Character, points: int) -> Character:
    """The points go round the Attributes that matter in a fight, and past any that is at its limit."""
    values, step, left = character.attributes.model_dump(), 1 if points > 0 else -1, abs(points)
    for name in islice(cycle(FIGHTING_ATTRIBUTES), left * len(FIGHTING_ATTRIBUTES)):
        if left and (values[name] < HIGHEST_VALUE if points > 0 else values[name] > LOWEST_VALUE):
            values[name] += step
            left -= 1
    return character.model_copy(update={"attributes": character.attributes.model_copy(update=values)})


def usual_sizing(state: State, encounter: Encounter) -> Sizing:
    """One for each on the crew's side, where the lab hasn't been asked."""
    friends = [
        each for each in state.cast.values() if FIGHTS_AS[state.side(each)] == "crew" and not each.down
    ]
    kinds = sum(foe.several for foe in foes_of(state, encounter))
    return Sizing(several=min(MOST_FOES, max(kinds, len(friends))) if kinds else 0)


def leaders_fit_to_fight(state: State, encounter: Encounter) -> int:
    """How many will come of the foes who aren't marked `several`."""
    return sum(not foe.several and not _is_out(state, foe) for foe in foes_of(state, encounter))


def _is_out(state: State, foe: Foe) -> bool:
    """There is only one of a person, so nobody comes in the place of one who can't fight."""
    if foe.person is None or foe.several:
        return False
    if here := roster.on_stage(state, foe.person):
        return not turns.can_fight(here)
    return entrances.is_down_offstage(state, roster.find_person(state, foe.person))


def bring_on_encounter(draft: Draft, encounter: Encounter, sizing: Sizing) -> list[Actor]:
    """Gives the foes who fight. Those who are here already are among them, and aren't brought on twice."""
    draft.tell("encounter", text=encounter.name, audience=SPACE_MAN_ONLY)
    listed = foes_of(draft.state, encounter)
    several = islice(cycle([foe for foe in listed if foe.several]), sizing.several)
    foes: list[str] = []
    for foe in (*(foe for foe in listed if not foe.several), *several):
        if foe.person and _is_out(draft.state, foe):
            draft.warnings.append(
                f"{roster.find_person(draft.state, foe.person).name} is in no state to fight."
            )
            continue
        actor = _waiting(draft.state, foe, foes)
        if actor is None:
            actor = _newcomer(draft, foe)
            draft.alter(actor.id, with_encounter=True)
        foes.append(actor.id)
        if draft.before.situation_of(actor.id) and draft.state.side(actor) == "enemy":
            continue
        Set(do="set", who=actor.id, side="enemy", hidden=False).carry_out(draft)
        if actor.id not in draft.state.of(Token):
            entrances.place_with_the_crew(draft, actor.id)
        if sizing.tuning:
            cast.change_sheet(draft, actor, tuned(draft.state.sheet(actor.id), sizing.tuning))
        turns.draw_in(draft, actor.id)
    if not foes:
        raise Refused(f"Nobody in {encounter.name} is left to fight.")
    if draft.state.situation is None:
        Start(do="start").carry_out(draft)
    return [draft.state.cast[who] for who in foes]


def _waiting(state: State, foe: Foe, taken: list[str]) -> Actor | None:
    """Someone at the table who is this foe, can fight, and isn't `taken` already."""

    def is_the_foe(actor: Actor) -> bool:
        if foe.several and FIGHTS_AS[state.side(actor)] == "crew":
            return False  # one who has come over to the crew stays with them
        if foe.character:
            sheet = state.sheet(actor.id)
            return sheet.kind != "crew" and unnumbered(sheet.name) == unnumbered(foe.character.name)
        billing = state.of(Billing).get(actor.id)
        return billing is not None and billing.person == foe.person

    free = (each for each in state.actors() if each.id not in taken and turns.can_fight(each))
    return next(filter(is_the_foe, free), None)


def _newcomer(draft: Draft, foe: Foe) -> Actor:
    if foe.character:
        return entrances.arrive(draft, foe.character, "enemy")
    person = roster.find_person(draft.state, foe.person or "")
    if foe.several or roster.on_stage(draft.state, person.id):
        return entrances.bring_on_extra(draft, person, "enemy")
    return entrances.bring_on(draft, person, "enemy")


class SaveEncounter(SpaceManCommand):
    kept = False  # so that amending an earlier roll keeps whatever has been written of it since
    do: Literal["save_encounter"]
    details: EncounterDetails

    def carry_out(self, draft: Draft) -> None:
        draft.tell("encounter_saved", text=add_encounter(draft, self.details).name, audience=SPACE_MAN_ONLY)


class EditEncounter(SpaceManCommand):
    undoable = False
    do: Literal["edit_encounter"]
    encounter: Id
    details: EncounterDetails
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        before = find_encounter(draft.state, self.encounter)
        check_revision(self.revision, before)
        draft.put(_written(draft.state, before.id, self.details, before.adventure))


class RemoveEncounter(SpaceManCommand):
    do: Literal["remove_encounter"]
    encounter: Id

    def carry_out(self, draft: Draft) -> None:
        encounter = find_encounter(draft.state, self.encounter)
        draft.drop(encounter)
        draft.tell("encounter_removed", text=encounter.name, audience=SPACE_MAN_ONLY)


class BringOnEncounter(SpaceManCommand):
    """Its foes arrive as enemies, and a Dramatic Situation starts unless one is under way."""

    do: Literal["bring_on_encounter"]
    encounter: Id
    sizing: Sizing | None = Field(default=None, description="As the encounter's rating gives it.")

    def carry_out(self, draft: Draft) -> None:
        encounter = find_encounter(draft.state, self.encounter)
        bring_on_encounter(draft, encounter, self.sizing or usual_sizing(draft.state, encounter))


WORDINGS: Wordings = {
    "encounter": Wording("An encounter: {text}."),
    "encounter_saved": Wording("An encounter is saved: {text}.", tone="quiet"),
    "encounter_removed": Wording("An encounter is removed: {text}.", tone="quiet"),
}

COMMANDS = (SaveEncounter, EditEncounter, RemoveEncounter, BringOnEncounter)
