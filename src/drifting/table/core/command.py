"""What all commands share."""

from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field, StringConstraints

from drifting.rules.character import Name
from drifting.rules.input_model import Composed, InputModel, NotBoolean, spelling_among
from drifting.table.core.draft import Draft
from drifting.table.core.records import Throw
from drifting.table.core.refusal import Forbidden, Unknown
from drifting.table.core.secrecy import controls

Id = Annotated[str, StringConstraints(min_length=1, max_length=140)]
Face = Annotated[int, Field(ge=1, le=20), NotBoolean]
Modifier = Annotated[int, Field(ge=-99, le=99), NotBoolean]
ZoneName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120), Composed]


class Command(InputModel):
    space_man_only: ClassVar[bool] = False
    opens_a_roll: ClassVar[bool] = False  # and so can be previewed
    undoable: ClassVar[bool] = True
    kept: ClassVar[bool] = True  # False where the command is too bulky to store beside its changes

    do: str
    id: Annotated[str, StringConstraints(min_length=1, max_length=64)] | None = None
    during: Id | None = Field(default=None, description="The turn token that this command was meant for.")
    dice: tuple[Face, ...] = Field(default=(), max_length=500)

    def carry_out(self, draft: Draft) -> None:
        raise NotImplementedError


class SpaceManCommand(Command):
    space_man_only = True


class Choices(InputModel):
    """R2: what may be added to one side of a roll."""

    specialty: Name | None = None
    flaws: tuple[Name, ...] = Field(default=(), max_length=30)
    modifier: Modifier = 0

    def onto(self, draft: Draft, throw: Throw) -> Throw:
        if self.specialty is None and not self.flaws and not self.modifier:
            return throw
        actor = draft.state.cast[throw.who]
        if not controls(draft.seat, actor):
            raise Forbidden("You can choose Specialties and Flaws only for your own characters.")
        if self.modifier:
            draft.space_man_only("set a difficulty")
        sheet = draft.state.sheet(actor.id)
        specialties = () if self.specialty is None else (self.specialty,)
        for chosen, owned, noun in (
            (specialties, sheet.specialties, "Specialty"),
            (self.flaws, sheet.flaws, "Flaw"),
        ):
            for each in chosen:
                if spelling_among(each, owned) is None:
                    draft.object_to(f"{draft.name(actor)} has no {noun} called '{each}'.")
        return replace(
            throw,
            specialty=self.specialty or throw.specialty,
            flaws=tuple(dict.fromkeys((*throw.flaws, *self.flaws))),
            modifier=throw.modifier + self.modifier,
        )


def seat_called(draft: Draft, seat_id: str) -> str:
    if seat_id not in draft.state.seats:
        raise Unknown("There is no seat with that id at this table.")
    return seat_id
