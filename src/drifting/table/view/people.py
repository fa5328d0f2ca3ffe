"""The roster and the encounters as the Space Man reads them, and those whom a seat has met."""

from typing_extensions import TypedDict

from drifting.rules.character import Character, FaceKind, Side
from drifting.table.campaign.people import acquaintances, encounters, roster
from drifting.table.campaign.people.records import Acquaintance, Difficulty, Encounter, Foe, Offstage, Person
from drifting.table.core.records import Seat, Status
from drifting.table.core.revisions import revision_of
from drifting.table.core.state import State


class PersonView(TypedDict):
    id: str
    name: str
    side: Side
    """As they would come on. While they are in the cast, their card has it."""
    portrait: int
    face: FaceKind | None
    picture: str | None
    role: str
    want: str
    secret: str
    voice: str
    notes: str
    adventure: str
    state: Status
    """As they were last sent off."""
    revision: str


class PersonNumbers(TypedDict):
    sheet: Character
    health: int


class FoeView(TypedDict):
    name: str
    portrait: int
    face: FaceKind | None
    person: str | None
    character: Character | None
    several: bool


class EncounterView(TypedDict):
    id: str
    name: str
    about: str
    difficulty: Difficulty | None
    foes: list[FoeView]
    adventure: str
    revision: str


class Roster(TypedDict):
    people: list[PersonView]
    encounters: list[EncounterView]


class MetView(TypedDict):
    id: str
    name: str
    portrait: int
    face: FaceKind | None
    picture: str | None
    role: str
    at: float
    """When this seat first met them, in seconds since 1970."""
    where: str
    note: str
    revision: str
    """Of the note."""


def roster_view(state: State) -> Roster:
    """For the Space Man alone."""
    return Roster(
        people=[_person(state, each) for each in state.of(Person).values()],
        encounters=[_encounter(state, each) for each in state.of(Encounter).values()],
    )


def _person(state: State, person: Person) -> PersonView:
    kept = state.of(Offstage).get(person.id)
    return PersonView(
        id=person.id,
        name=person.name,
        side=(kept or person).side,
        portrait=person.character.portrait or 0,
        face=roster.face_of(person),
        picture=person.picture,
        role=person.role,
        want=person.want,
        secret=person.secret,
        voice=person.voice,
        notes=person.notes,
        adventure=person.adventure,
        state=kept.actor.status if kept and kept.actor.down else "ok",
        revision=revision_of(person),
    )


def numbers_offstage(state: State, person: Person) -> PersonNumbers:
    kept = state.of(Offstage).get(person.id)
    sheet = roster.dressed_as(person, (kept or person).character)
    return PersonNumbers(sheet=sheet, health=kept.actor.health if kept else sheet.attributes.skin)


def _encounter(state: State, encounter: Encounter) -> EncounterView:
    return EncounterView(
        id=encounter.id,
        name=encounter.name,
        about=encounter.about,
        difficulty=encounter.difficulty,
        foes=[_foe(state, each) for each in encounters.foes_of(state, encounter)],
        adventure=encounter.adventure,
        revision=revision_of(encounter),
    )


def _foe(state: State, foe: Foe) -> FoeView:
    sheet = foe.character or numbers_offstage(state, roster.find_person(state, foe.person or ""))["sheet"]
    return FoeView(
        name=sheet.name,
        portrait=sheet.portrait or 0,
        face=sheet.face,
        person=foe.person,
        character=foe.character,
        several=foe.several,
    )


def met_by(state: State, seat: Seat) -> list[MetView]:
    """The latest meeting first. Each looks as they did when this seat last saw them."""
    met = []
    for each in state.of(Acquaintance).values():
        if impressions := acquaintances.impressions_on(seat, each):
            first, last = impressions[0], impressions[-1]
            note = acquaintances.note_of(state, seat, each.id)
            met.append(
                MetView(
                    id=each.id,
                    name=last.name,
                    portrait=last.portrait,
                    face=last.face,
                    picture=last.picture,
                    role=last.role,
                    at=first.at,
                    where=first.where,
                    note=note.text,
                    revision=revision_of(note),
                )
            )
    return sorted(met, key=lambda each: (-each["at"], each["name"]))
