"""What a table remembers of the crew's ship and its money."""

from dataclasses import dataclass
from typing import Literal

from drifting.table.core.records import THE_ONE, Record, Text
from drifting.table.core.things import Annotation, Thing

Condition = Literal["working", "damaged", "dead"]


@dataclass(frozen=True, kw_only=True)
class System:
    id: str
    name: Text
    state: Condition = "working"


@dataclass(frozen=True, kw_only=True)
class Ship(Record):
    part = "ship"
    id: str = THE_ONE
    name: Text
    rooms: tuple[Text, ...] = ()
    map: str | None = None  # its rooms stand in for `rooms`, for as long as it is there
    systems: tuple[System, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Purse(Record):
    """The ledger's sum, so that a view needn't read the ledger."""

    part = "purse"
    id: str = THE_ONE
    credits: int = 0
    entries: int = 0


@dataclass(frozen=True, kw_only=True)
class Payment(Record):
    """A line of the ledger."""

    part = "ledger"
    bulky = public = True
    number: int
    amount: int
    balance: int
    reason: str
    by: str  # the name of the seat that entered it
    at: float


RECORDS = (Ship, Purse, Payment, Thing, Annotation)
