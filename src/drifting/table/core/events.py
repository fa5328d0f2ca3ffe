"""What happened: facts for the log, and the records that changed. This is a stored format."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from drifting.rules.attributes import Pair
from drifting.rules.rolls import Level
from drifting.table.core.records import Audience, Part, Record, Seat, Throw

Value = bool | int | float | str | tuple[str, ...] | None
Pile = Literal["undo", "redo"]


@dataclass(frozen=True, kw_only=True)
class Mention:
    """A character as they were known at that moment, so that a later reveal never rewrites the log."""

    id: str
    public_id: str
    name: str
    crew: bool = False
    owner: str | None = None
    alias: str | None = None
    secret_numbers: bool = False
    seen_by: Audience = None


@dataclass(frozen=True, kw_only=True)
class Fact:
    """`what` picks the wording when the log is read."""

    what: str
    who: Mention | None = None
    target: Mention | None = None
    amount: float | None = None
    text: str = ""
    speaker: str = ""
    listener: str = ""
    parts: tuple[Part, ...] = ()  # how `amount` was reached
    values: tuple[tuple[str, Value], ...] = ()  # what was set, by name
    audience: Audience = None


@dataclass(frozen=True, kw_only=True)
class Rolled:
    who: Mention
    throw: Throw
    die: int
    parts: tuple[Part, ...]
    level: Level
    index: int  # among the throws that this event settles; `amend` names a throw by it
    audience: Audience = None
    in_team: bool = False  # so the team's level stands in place of this one

    @property
    def total(self) -> int:
        return sum(value for _, value in self.parts)


class Change(NamedTuple):
    """The record that stands under this id from now on; None removes it."""

    part: str
    id: str
    record: Record | None


@dataclass(frozen=True, kw_only=True)
class Amendment:
    """What throw number `index` should have been."""

    index: int
    attributes: Pair
    specialty: str | None = None
    flaws: tuple[str, ...] = ()
    modifier: int = 0
    bought_die: int | None = None  # a new die, paid for with a biscuit
    bought_typed: bool = False
    bought_for: int = 0  # how many times a house rule had thrown it again by then


class Occasion(NamedTuple):
    """When a command was decided. The ids that it makes come from `seq`."""

    seq: int
    at: float


@dataclass(frozen=True, kw_only=True)
class Play:
    """Enough to decide a command again with the same dice."""

    seat: Seat
    command: dict[str, Any]
    thrown: tuple[int, ...] = ()  # the dice that the command didn't bring
    amendments: tuple[Amendment, ...] = ()
    first: Occasion | None = None  # where it has been decided again


@dataclass(frozen=True, kw_only=True)
class Event:
    """An undo or a redo names the event that it is `about`, and repeats that event's facts."""

    id: str
    at: float
    kind: Literal["play", "aside", "undo", "redo"]  # only a play can be undone
    facts: tuple[Fact | Rolled, ...] = ()
    changes: tuple[Change, ...] = ()
    play: Play | None = None
    about: str | None = None
    joins: Pile | None = None  # it is part of an amendment, which is the top step of this pile
    echo: bool = False  # an amendment repeats it, so it is no news
    seals: bool = False  # nothing before it can be undone or redone


def still_standing(events: Sequence[Event]) -> list[Event]:
    """The events that are in force: without the undone ones, and without undos and redos themselves."""
    undone = {event.about: event.kind == "undo" for event in events if event.about}
    return [event for event in events if not event.about and not undone.get(event.id)]


class Decision(NamedTuple):
    """The events are stored together or not at all. Warnings are for the sender alone."""

    events: tuple[Event, ...]
    warnings: tuple[str, ...] = ()
