"""Moving a table between the database and its file."""

from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from sqlalchemy import Connection, exc

from drifting.errors import BadInput
from drifting.host import table_file
from drifting.host.access import Access, hashed, load_access, new_token
from drifting.host.errors import Unavailable
from drifting.host.limits import Limits
from drifting.host.rows import Blob, Heading, Write, first_heading
from drifting.host.table_file import Imported, TableFile
from drifting.store import blobs, history, log
from drifting.store.database import Database
from drifting.table.core.state import State
from drifting.table.snapshots import dump_state

_ABANDONED_AFTER_SECONDS = 24 * 3600


def export_table(database: Database, heading: Heading, out: IO[bytes]) -> list[str]:
    """Returns a warning for each picture that was too damaged to go."""
    with database.reading() as connection:
        bodies = log.bodies(connection, heading.id, 0, heading.head)
        return table_file.write_table(out, heading, bodies, _pictures(connection, heading.id))


def import_table(
    database: Database, file: IO[bytes], source: str, limits: Limits, token: str | None = None
) -> Imported:
    """As a new table, whole or not at all. `token` is its owner's: the same again adds no second table."""
    with table_file.reading(file, source, limits) as opened:
        try:
            return _store(database, opened, limits, token or new_token())
        except exc.IntegrityError as error:
            raise ValueError("two events have one id") from error


def _pictures(connection: Connection, table: str) -> Iterator[tuple[str, Blob | None]]:
    for name in blobs.names(connection, table):
        try:
            blob = blobs.get(connection, table, name)
        except exc.DatabaseError:
            connection.rollback()
            blob = None
        yield name, blob
    if log.heading(connection, table) is None:
        raise BadInput("The table was deleted while it was being exported.")


def _store(database: Database, file: TableFile, limits: Limits, token: str) -> Imported:
    """In many short transactions, so that play goes on elsewhere. Until the last, nobody can find it."""
    unfinished = first_heading(State(), Access())
    with database.writing() as connection:
        log.remove_hidden(connection, created_before=unfinished.created - _ABANDONED_AFTER_SECONDS)
        history.create_table(connection, unfinished, limits)
    try:
        for rows in file.events():
            with database.writing_in_bulk() as connection:
                log.append(connection, unfinished.id, rows)
        for blob in file.pictures():
            with database.writing_in_bulk() as connection:
                blobs.put(connection, unfinished.id, [blob])
        made = file.holds(token)
        heading = made.heading._replace(id=unfinished.id, revision=1)
        snapshot = dump_state(file.state)
        with database.writing() as connection:
            earlier = history.made_with(connection, hashed(token))
            if earlier is None:
                history.save_snapshot(connection, heading.id, file.state.seq, snapshot)
                log.write(connection, [Write(heading, [])])
    except BaseException:
        with suppress(Unavailable):
            history.delete_table(database, unfinished.id)
        raise
    if earlier:
        history.delete_table(database, unfinished.id)
        return made._replace(heading=earlier, access=load_access(earlier.access))
    return made._replace(heading=heading)
