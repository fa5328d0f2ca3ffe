"""What a table remembers of people who aren't crew."""

from dataclasses import dataclass
from typing import Literal

from drifting.maps.plan import Point
from drifting.rules.character import Character, FaceKind, Side
from drifting.table.core.records import THE_ONE, Actor, Audience, Record, Text

Difficulty = Literal["easy", "fair", "hard"]


@dataclass(frozen=True, kw_only=True)
class Person(Record):
    """Someone in the roster, as the Space Man wrote them. What befalls them is kept in `Offstage`."""

    part = "people"
    bulky = True
    name: Text
    character: Character  # their numbers and the seed of their portrait
    side: Side = "bystander"
    face: FaceKind | None = None  # None is a guess from the name and role
    picture: str | None = None
    role: str = ""
    want: str = ""
    secret: str = ""
    voice: str = ""
    notes: str = ""
    adventure: str = ""


@dataclass(frozen=True, kw_only=True)
class Offstage(Record):
    """Under a person's id: how they were when sent off. It is apart so that an undo takes back no typing."""

    part = "offstage"
    bulky = True
    character: Character
    side: Side
    actor: Actor


@dataclass(frozen=True, kw_only=True)
class Billing(Record):
    """Under a character's id: who they are in the roster, and the little of that which cards show."""

    part = "billings"
    person: str
    role: str = ""
    extra: bool = False  # one more of the same, of whom nothing is kept


@dataclass(frozen=True, kw_only=True)
class DismissedFoe:
    """An encounter's foe who went off for a new scene."""

    billing: Billing | None = None
    kept: Offstage | None = None  # for one whom the roster doesn't keep; their things wait under its id


@dataclass(frozen=True, kw_only=True)
class Foe:
    """Someone in the roster, or else a sheet."""

    person: str | None = None
    character: Character | None = None
    several: bool = False


@dataclass(frozen=True, kw_only=True)
class Encounter(Record):
    part = "encounters"
    bulky = True
    name: Text
    foes: tuple[Foe, ...]
    about: str = ""
    difficulty: Difficulty | None = None  # None is as it stands
    adventure: str = ""


@dataclass(frozen=True, kw_only=True)
class Location(Record):
    """Where the scene on the stage is set. Every seat may know its name."""

    part = "location"
    id: str = THE_ONE
    name: str
    map: str | None = None
    at: Point | None = None


@dataclass(frozen=True, kw_only=True)
class Impression:
    """All that some seats learnt of someone by seeing them."""

    seats: Audience
    name: str
    portrait: int
    face: FaceKind | None = None
    picture: str | None = None
    role: str = ""
    at: float
    where: str = ""


@dataclass(frozen=True, kw_only=True)
class Acquaintance(Record):
    """Someone who has been met. A disguise is one of its own, with no tie to whoever wore it."""

    part = "met"
    bulky = True
    impressions: tuple[Impression, ...]  # oldest first


@dataclass(frozen=True, kw_only=True)
class AcquaintanceNote(Record):
    """A seat's own note on someone that it has met."""

    part = "met_notes"
    bulky = True
    undoable = False
    text: str


RECORDS = (Person, Offstage, Billing, Encounter, Location, Acquaintance, AcquaintanceNote)
