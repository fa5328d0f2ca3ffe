"""What the Space Man has been offered, and the tables that he has written. All of it is his alone."""

from dataclasses import dataclass
from typing import Literal

from drifting.table.core.records import Record

BigLevel = Literal["super", "booboo"]


@dataclass(frozen=True, kw_only=True)
class BigRoll(Record):
    """One of the latest Super Successes and Boo-Boos, with all that more ideas for it need."""

    part = "big_rolls"
    number: int  # one more than the one before
    entry: str  # of the log
    level: BigLevel
    roller: str  # their true name
    who: str  # their name as players know it, since an idea is read aloud
    other: str = ""  # likewise, their opponent's
    task: str | None = None
    family: str
    place: str | None = None
    ideas: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Deck(Record):
    """How far through a list the dealing has got."""

    part = "decks"
    lap: int = 0
    dealt: str = ""  # the rank of the latest line in this lap's shuffle


@dataclass(frozen=True, kw_only=True)
class OwnLines(Record):
    """A table of his own or, under the id of one of ours, what he has added to it."""

    part = "own_lines"
    title: str = ""
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Drawn(Record):
    """Under a table's id: its latest result."""

    part = "drawn"
    undoable = False
    text: str


RECORDS = (BigRoll, Deck, OwnLines, Drawn)
