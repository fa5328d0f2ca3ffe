"""A character sheet. Any sheet that fits here may be a baddie; `creation` holds a Crew Member to C2 and C3."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.rules.attributes import Attribute
from drifting.rules.typed import AnyCase, Typed

Size = Literal["small", "medium", "heavy"]
WeaponType = Literal["melee", "ranged", "primitive"]
Kind = Literal["crew", "baddie"]

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Prose = Annotated[str, StringConstraints(max_length=4000)]
Value = Annotated[int, Field(ge=1, le=99)]
Metres = Annotated[float, Field(ge=0, le=100_000)]


class Attributes(Typed):
    brain: Value
    skin: Value
    arms: Value
    fingers: Value
    legs: Value
    eyes: Value
    mouth: Value
    heart: Value

    def __getitem__(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value


class Weapon(Typed):
    name: Name
    size: Annotated[Size, AnyCase]
    type: Annotated[WeaponType, AnyCase]
    natural: bool = Field(default=False, description="Part of the body, so it can't be dropped or looted.")
    long_range: Metres | None = None
    max_range: Metres | None = None


class Character(Typed):
    id: Name | None = None
    name: Name = "Nameless"
    kind: Annotated[Kind, AnyCase] = "crew"
    attributes: Attributes
    specialties: tuple[Name, ...] = Field(default=(), max_length=30)
    flaws: tuple[Name, ...] = Field(default=(), max_length=30)
    weapons: tuple[Weapon, ...] = Field(default=(), max_length=30)
    armour: int = Field(default=0, ge=0, le=99)
    gear: tuple[Name, ...] = Field(default=(), max_length=100)
    looks: Prose = ""
    background: Prose = ""
    portrait: int | None = Field(default=None, ge=0, lt=2**31, description="The seed of the drawn portrait.")
