"""A character sheet. Any valid sheet may be a baddie; `creation` checks a Crew Member's limits."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from drifting.rules.attributes import Attribute
from drifting.rules.input_model import AnyCase, BooleanAsWord, Composed, InputModel, NotBoolean, Printable

Size = Literal["small", "medium", "heavy"]
WeaponType = Literal["melee", "ranged", "primitive"]
Kind = Literal["crew", "baddie"]
Side = Literal["crew", "ally", "bystander", "enemy"]
FaceKind = Literal[
    "man", "woman", "person", "child", "old man", "old woman",
    "robot", "computer", "alien", "mutant", "beast", "pirate", "ninja",
]  # fmt: skip
Gain = Literal[Attribute, "specialty"]  # C5

Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=120),
    Printable,
    Composed,
    BooleanAsWord,
]
Prose = Annotated[str, StringConstraints(max_length=4000), Printable, BooleanAsWord]
MOST_GEAR = 100
LARGEST = 99  # of any Attribute, a baddie's included
Value = Annotated[int, Field(ge=1, le=LARGEST), NotBoolean]
Armour = Annotated[int, Field(ge=0, le=99), NotBoolean]
Metres = Annotated[float, Field(ge=0, le=100_000), NotBoolean]
PictureId = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]
Seed = Annotated[int, Field(ge=0, lt=2**31), NotBoolean]

# `drift crew check` prints these beside the sheet, and what it prints must read back.
_WORKED_OUT = ("health", "totals", "tags")


class Attributes(InputModel):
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


class Weapon(InputModel):
    name: Name
    size: Annotated[Size, AnyCase]
    type: Annotated[WeaponType, AnyCase]
    natural: bool = Field(default=False, description="Part of the body, so it can't be dropped or looted.")
    long_range: Metres | None = None
    max_range: Metres | None = None


class Character(InputModel):
    id: Name | None = None
    name: Name = "Nameless"
    kind: Annotated[Kind, AnyCase] = "crew"
    attributes: Attributes
    specialties: tuple[Name, ...] = Field(default=(), max_length=30)
    flaws: tuple[Name, ...] = Field(default=(), max_length=30)
    experience: tuple[Annotated[Gain, AnyCase], ...] = Field(
        default=(),
        max_length=1000,
        description="An entry for each grant of Experience. `attributes` and `specialties` include them.",
    )
    weapons: tuple[Weapon, ...] = Field(default=(), max_length=30)
    armour: Armour = 0
    gear: tuple[Name, ...] = Field(default=(), max_length=MOST_GEAR)
    looks: Prose = ""
    background: Prose = ""
    portrait: Seed | None = Field(default=None, description="The seed of the drawn portrait.")
    face: Annotated[FaceKind, AnyCase] | None = Field(default=None, description="What the portrait shows.")
    picture: PictureId | None = Field(
        default=None, description="An uploaded portrait, in place of the drawn."
    )

    @classmethod
    def _tidied(cls, given: dict[Any, Any]) -> dict[Any, Any]:
        """A key left blank, as `weapons:` is in YAML, takes its default."""
        return {
            key: value
            for key, value in given.items()
            if key not in _WORKED_OUT and not (value in (None, "") and key in cls.model_fields)
        }
