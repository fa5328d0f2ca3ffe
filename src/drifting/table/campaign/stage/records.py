"""What is on the stage, and what has been shown. All of it is a copy, and fit for its audience."""

from dataclasses import dataclass
from typing import Any

from drifting.rules.character import FaceKind
from drifting.table.campaign.people.records import DismissedFoe, Location
from drifting.table.core.records import THE_ONE, Audience, Record

# Of the binder's `Block`. Pydantic would try every kind of block at every depth.
Blocks = list[Any]

EVERYONE = ""  # in place of a seat's id


@dataclass(frozen=True, kw_only=True)
class Stage(Record):
    part = "stage"
    id: str = THE_ONE
    page: str
    title: str
    place: str = ""
    picture: str | None = None
    backdrop: str | None = None
    opening: str = ""  # the words of its first quote
    read: tuple[int, ...] = ()  # the indexes of its quotes that have been heard
    number: int = 0  # one more than the scene that it followed
    follows: str | None = None  # that scene's title
    here: tuple[str, ...] = ()  # ids in the roster
    brought: tuple[str, ...] = ()  # the people who are here only for the scene
    dismissed: tuple[str, ...] = ()  # those who went off when it was staged
    dismissed_foes: tuple[DismissedFoe, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Speaker:
    name: str
    portrait: int
    face: FaceKind | None = None
    picture: str | None = None


@dataclass(frozen=True, kw_only=True)
class Passage(Record):
    """Something that was read aloud or said."""

    part = "passages"
    number: int
    blocks: Blocks
    text: str
    speaker: Speaker | None = None


@dataclass(frozen=True, kw_only=True)
class EarlierScene(Record):
    """Under the scene's number, for `unstage` to go back to."""

    part = "earlier_scenes"
    bulky = True
    stage: Stage
    passages: tuple[Passage, ...]
    location: Location | None = None


@dataclass(frozen=True, kw_only=True)
class Shown(Record):
    """A picture or a handout that some seats keep. One with no blocks is just its picture."""

    part = "shown"
    bulky = True
    seats: Audience
    at: float
    title: str = ""
    pictures: tuple[str, ...] = ()
    blocks: Blocks | None = None
    text: str = ""

    @property
    def picture(self) -> str | None:
        return self.pictures[0] if self.blocks is None else None


@dataclass(frozen=True, kw_only=True)
class Exhibit:
    """The little of a `Shown` that a screen needs to hold it up."""

    shown: str
    at: float
    title: str = ""
    picture: str | None = None  # None for a handout


@dataclass(frozen=True, kw_only=True)
class Showing(Record):
    """Under a seat's id, or `EVERYONE`. One edition for all would betray what others were shown."""

    part = "showings"
    edition: str
    up: Exhibit | None = None


RECORDS = (Stage, Passage, EarlierScene, Shown, Showing)
