"""A table as any storage keeps it: one heading, and a row for each event."""

import logging
import time
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from drifting.host.access import Access, as_bytes, dump_access, new_id
from drifting.host.limits import MB, Limits, PastLimit
from drifting.table import codec, snapshots
from drifting.table.core.events import Event
from drifting.table.core.state import State
from drifting.table.post.deadlines import next_deadline

SNAPSHOT_EVERY = 500  # events
_LARGE_BYTES = 100_000
GONE = 2**62  # the revision of a deleted table: later than any other
UNREADABLE = (ValueError, LookupError, AttributeError, TypeError)  # what the codec raises for damaged JSON


class Heading(NamedTuple):
    """A table's own row. `head` is the number of its events, and `access` says who may sit at it."""

    id: str
    name: bytes
    created: float
    played: float
    head: int
    revision: int
    access: bytes
    log_bytes: int = 0
    deadline: float | None = None  # the next, so that a host knows when to open a table that nobody is at


class StoredEvent(NamedTuple):
    """A command's first event carries its key (see `command_key`) and the reply that it got."""

    seq: int
    id: bytes
    body: bytes
    command: bytes | None = None
    reply: bytes | None = None


class Write(NamedTuple):
    """`heading` is the row as it shall be, one revision after the one that the events were decided on."""

    heading: Heading
    events: Sequence[StoredEvent]


class Blob(NamedTuple):
    """A picture, or a tile of a map."""

    name: str
    media_type: str
    data: bytes


def size_of(stored: Sequence[StoredEvent]) -> int:
    return sum(len(event.body) for event in stored)


def command_key(seat: str, command_id: str) -> bytes:
    return as_bytes(f"{seat} {command_id}")


def as_rows(new: Sequence[Event], after: int) -> list[StoredEvent]:
    return [
        StoredEvent(seq, as_bytes(each.id), codec.dump_event(each)) for seq, each in enumerate(new, after + 1)
    ]


def first_heading(state: State, access: Access, log_bytes: int = 0) -> Heading:
    now = time.time()
    return Heading(
        new_id(),
        as_bytes(state.settings.name),
        now,
        now,
        state.seq,
        0,
        dump_access(access),
        log_bytes,
        next_deadline(state),
    )


def check_room(rows: Sequence[StoredEvent], log_bytes: int, limits: Limits) -> None:
    """Nothing joins a log of `log_bytes` that would keep its export from being imported."""
    for row in rows:
        if row.seq > limits.events:
            raise PastLimit(f"This table has reached {limits.events:,} events.", "events", 409)
        if len(row.body) >= limits.event_mb * MB:
            raise PastLimit(f"That would change over {limits.event_mb} MB of the table at once.", "event_mb")
        log_bytes += len(row.body)
        limits.check_share("log", log_bytes)


def calls_for_a_snapshot(before: Heading, after: Heading) -> bool:
    """Every so many events, and after any that are large."""
    return (
        after.head // SNAPSHOT_EVERY > before.head // SNAPSHOT_EVERY
        or after.log_bytes - before.log_bytes > _LARGE_BYTES
    )


def from_snapshot(table: str, snapshot: bytes | None) -> State:
    """Where a replay starts. A snapshot is only a short cut, so a damaged one is passed over."""
    if snapshot:
        try:
            return snapshots.load_state(snapshot)
        except (*UNREADABLE, zlib.error):
            logging.getLogger(__name__).warning("Table %s: its snapshot can't be read; replaying.", table)
    return State()
