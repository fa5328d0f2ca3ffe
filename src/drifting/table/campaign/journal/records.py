"""Typed text that belongs to an evening."""

from dataclasses import dataclass
from hashlib import blake2s

from drifting.table.core.records import Record, Seat
from drifting.table.core.state import State

_SEAL_BYTES = 4


@dataclass(frozen=True, kw_only=True)
class EveningEdit(Record):
    """The Space Man's own words, under the evening's id. Where one is empty, the journal supplies it."""

    part = "evenings"
    undoable = False
    bulky = True
    public = True
    title: str = ""
    text: str = ""
    as_of: float = 0  # whatever happened later is told after `text`
    summary: str = ""  # the next evening's "Previously"


@dataclass(frozen=True, kw_only=True)
class JournalLine(Record):
    part = "journal_lines"
    undoable = False
    bulky = True
    public = True
    evening: str
    seat: str
    author: str  # for when the seat has gone
    text: str


RECORDS = (EveningEdit, JournalLine)


def evening_id(state: State, first_event: str) -> str:
    """It ends in a keyed hash of the rest, so a command can tell a true id without reading the log."""
    seal = blake2s(repr((state.settings.salt, "evening", first_event)).encode(), digest_size=_SEAL_BYTES)
    return first_event + seal.hexdigest()


def is_evening(state: State, given: str) -> bool:
    return given == evening_id(state, given[: -2 * _SEAL_BYTES])


def edit_of(state: State, evening: str) -> EveningEdit:
    return state.of(EveningEdit).get(evening) or EveningEdit(id=evening)


def may_remove(seat: Seat, line: JournalLine) -> bool:
    return line.seat == seat.id or seat.is_space_man or seat.owner
