"""The journal as a seat is sent it."""

from typing_extensions import TypedDict


class JournalLineView(TypedDict):
    id: str
    author: str
    text: str
    mine: bool
    may_remove: bool
    revision: str


class EveningView(TypedDict):
    id: str
    number: int
    title: str
    date: str
    """As 2026-12-29, in the table's time zone."""
    began: float
    under_way: bool
    text: str
    """Plain text, with an empty line between paragraphs."""
    as_of: float
    """When the latest thing in `text` happened."""
    previously: str
    """The summary of the evening before."""
    summary: str
    edited: bool
    revision: str
    lines: list[JournalLineView]


class LastExperience(TypedDict):
    who: str
    date: str | None
    """Null if they have never had any."""
    evenings: int
    """How many there have been since then, or since they signed on."""


class Journal(TypedDict):
    evenings: list[EveningView]
    experience: list[LastExperience]
    """For the Space Man: each living Crew Member."""


class Previously(TypedDict):
    last: EveningView | None
    """The latest evening that is over."""
    ended: float | None
    next_began: float | None
    """When play began again, if it has."""
    break_seconds: int
    """A break this long ends an evening."""
