"""Between stored rows and the engine's events and states."""

import time
from collections.abc import Iterator

from sqlalchemy import Connection, select

from drifting.host.limits import Limits
from drifting.host.rows import Heading, from_snapshot
from drifting.store import blobs, log
from drifting.store.database import Database, upsert
from drifting.store.schema import snapshots
from drifting.table import codec
from drifting.table.core.events import Event
from drifting.table.core.state import State, apply_all

_RETRIED_WITHIN_SECONDS = 24 * 3600


def create_table(connection: Connection, heading: Heading, limits: Limits) -> None:
    limits.check_tables(log.count(connection))
    log.create(connection, heading)


def made_with(connection: Connection, token_hash: str) -> Heading | None:
    """The table that an earlier try at the same request made. Other tries wait for this transaction."""
    log.lock_lobby(connection)
    lately = log.headings(connection, created_after=time.time() - _RETRIED_WITHIN_SECONDS)
    return next((each for each in lately if token_hash.encode() in each.access), None)


def delete_table(database: Database, table: str) -> None:
    """It is gone at once. Its rows go a few at a time, so that play at other tables isn't held up."""
    with database.writing() as connection:
        log.hide(connection, table)
    for remove_some in (log.remove_some_events, blobs.remove_some):
        removed = True
        while removed:
            with database.writing_in_bulk() as connection:
                removed = remove_some(connection, table)
    with database.writing_in_bulk() as connection:
        log.remove_hidden(connection, created_before=1)
    if database.file:
        # Deleted pages are zeroed, but the write-ahead log would keep their old copies.
        with database.reading() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def events(
    connection: Connection, table: str, after: int, up_to: int, backwards: bool = False
) -> Iterator[Event]:
    return map(codec.load_event, log.bodies(connection, table, after, up_to, backwards))


def load_state(connection: Connection, heading: Heading) -> State:
    state = from_snapshot(heading.id, snapshot(connection, heading.id, heading.head))
    return apply_all(state, events(connection, heading.id, state.seq, heading.head))


def snapshot(connection: Connection, table: str, up_to: int) -> bytes | None:
    usable = snapshots.c.table_id == table, snapshots.c.seq <= up_to
    return connection.execute(select(snapshots.c.body).where(*usable)).scalar()


def save_snapshot(connection: Connection, table: str, seq: int, body: bytes) -> None:
    upsert(connection, snapshots, [{"table_id": table, "seq": seq, "body": body}])
