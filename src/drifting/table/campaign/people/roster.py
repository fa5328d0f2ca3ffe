"""The roster: writing people down, changing them and striking them out."""

import random
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.adjustable import adjustable, variable
from drifting.characters import random_baddie
from drifting.characters.faces import guess_face
from drifting.rules.character import Character, FaceKind, Name, PictureId, Seed, Side
from drifting.rules.creation import Tier
from drifting.rules.input_model import AnyCase, BooleanAsWord, InputModel, Printable
from drifting.table.campaign.cast import change_sheet
from drifting.table.campaign.people.records import Billing, Offstage, Person
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.records import SPACE_MAN_ONLY, Actor
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.revisions import Revision, check_revision
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

MOST_PEOPLE = adjustable("people", 2000)
LONGEST_WRITING = 20_000

RoleText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200), Printable, BooleanAsWord]
Writing = Annotated[str, StringConstraints(max_length=LONGEST_WRITING), Printable, BooleanAsWord]


class Description(InputModel):
    """Of all this, players learn only the name, side, face and role, and only by meeting them."""

    name: Name
    side: Annotated[Side, AnyCase] = "bystander"
    face: Annotated[FaceKind, AnyCase] | None = Field(default=None, description="By default, a guess.")
    picture: PictureId | None = None
    role: RoleText = ""
    want: Writing = ""
    secret: Writing = ""
    voice: Writing = ""
    notes: Writing = ""

    @classmethod
    def _tidied(cls, given: dict[str, object]) -> dict[str, object]:
        """A key left blank in YAML takes its default."""
        return {key: value for key, value in given.items() if value is not None or key in ("face", "picture")}


class PersonDetails(Description):
    tier: Annotated[Tier, AnyCase] = Field(default="amateur", description="Their numbers are drawn from it.")
    character: Character | None = Field(default=None, description="Their numbers, in place of a tier's.")


def find_person(state: State, person: str) -> Person:
    if found := state.of(Person).get(person):
        return found
    raise Unknown("person: there is nobody in the roster with that id.")


def face_of(person: Person) -> FaceKind | None:
    """Someone who came from the cast with no face keeps whatever their seed draws."""
    usual = person.character.face
    return person.face or (usual and (guess_face(person.name, person.role) or usual))


def on_stage(state: State, person: str) -> Actor | None:
    """The person themself, and not an extra."""
    billed = (each.id for each in state.of(Billing).values() if each.person == person and not each.extra)
    return next((state.cast[who] for who in billed if who in state.cast), None)


def dressed_as(person: Person, character: Character) -> Character:
    """These numbers, with this person's name and face."""
    looks = {"portrait": person.character.portrait, "face": face_of(person), "picture": person.picture}
    return character.model_copy(update={"id": None, "name": person.name, **looks})


def enrol(draft: Draft, person: Person) -> None:
    if len(draft.state.of(Person)) >= MOST_PEOPLE:
        raise Refused(
            f"A roster holds {MOST_PEOPLE} people. Remove some, or the host can raise {variable('people')}."
        )
    draft.put(person)


def add_person(draft: Draft, details: PersonDetails, adventure: str = "") -> Person:
    person_id = draft.new_id()
    drawn = random_baddie(details.tier, random.Random(person_id))
    character = details.character or drawn
    portrait = drawn.portrait if character.portrait is None else character.portrait
    person = Person(
        id=person_id,
        character=character.model_copy(
            update={
                "id": None,
                "name": details.name,
                "kind": "baddie",
                "portrait": portrait,
                "face": "person",
            }
        ),
        adventure=adventure,
        **{name: getattr(details, name) for name in Description.model_fields},
    )
    enrol(draft, person)
    return person


class AddPerson(SpaceManCommand):
    kept = False  # so that amending an earlier roll keeps whatever has been written of them since
    do: Literal["add_person"]
    details: PersonDetails

    def carry_out(self, draft: Draft) -> None:
        person = add_person(draft, self.details)
        draft.tell("person_added", text=person.name, audience=SPACE_MAN_ONLY)


class EditPerson(SpaceManCommand):
    """Changes what is given. If they are in the cast, their name, face and role change there too."""

    undoable = False
    do: Literal["edit_person"]
    person: Id
    details: Description | None = None
    portrait: Seed | None = None
    character: Character | None = Field(default=None, description="New numbers, with which they are unhurt.")
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        before = find_person(draft.state, self.person)
        check_revision(self.revision, before)
        given = self.details.model_dump(exclude_unset=True) if self.details else {}
        portrait = before.character.portrait if self.portrait is None else self.portrait
        looks = {"portrait": portrait, "face": before.character.face}
        character = (self.character or before.character).model_copy(update=looks)
        person = replace(before, character=character, **given)
        draft.put(person)
        if kept := draft.state.of(Offstage).get(person.id):
            if self.character:
                draft.drop(kept)
            elif self.details and "side" in given:
                draft.put(replace(kept, side=self.details.side))
        self._update_cast(draft, before, person)

    def _update_cast(self, draft: Draft, before: Person, person: Person) -> None:
        for billing in list(draft.state.of(Billing).values()):
            if billing.person == person.id and billing.role != person.role:
                draft.put(replace(billing, role=person.role))
        if actor := on_stage(draft.state, person.id):
            sheet = draft.state.sheet(actor.id)
            if self.character or dressed_as(before, sheet) != dressed_as(person, sheet):
                change_sheet(draft, actor, dressed_as(person, self.character or sheet))


class RemovePerson(SpaceManCommand):
    """Whoever is in the cast stays there. Encounters go on without them."""

    do: Literal["remove_person"]
    person: Id

    def carry_out(self, draft: Draft) -> None:
        state, person = draft.state, find_person(draft.state, self.person)
        billings = [each for each in state.of(Billing).values() if each.person == person.id]
        for record in filter(None, (person, state.of(Offstage).get(person.id), *billings)):
            draft.drop(record)
        draft.tell("person_removed", text=person.name, audience=SPACE_MAN_ONLY)


WORDINGS: Wordings = {
    "person_added": Wording("{text} is in the roster.", tone="quiet"),
    "person_removed": Wording("{text} is struck from the roster.", tone="quiet"),
}

COMMANDS = (AddPerson, EditPerson, RemovePerson)
