"""Committing groups of writes, from one thread, while the event loop is busy in another.

On SQLite a group is one statement: an insert into a temporary view, whose trigger does as `log.write` does.
Against calling `log.write`, that saves 15% of a command's CPU with one table in play, and 3% with 20.
"""

import sqlite3
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import cast

from sqlalchemy.exc import IntegrityError

from drifting.host.errors import Unavailable
from drifting.host.rows import Write
from drifting.store import log
from drifting.store.database import Database
from drifting.store.schema import compressed

_MOST_ROWS = 1000  # SQLite takes 32,766 values in a statement
_ROW = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_SET_UP = """
PRAGMA temp_store = MEMORY;
CREATE TEMP VIEW incoming AS SELECT table_id, name, played, head, revision, access, log_bytes, deadline, seq,
    events.id, body, command, reply FROM tables, events;
CREATE TEMP TRIGGER store_incoming INSTEAD OF INSERT ON incoming BEGIN
    UPDATE tables
    SET name = NEW.name, played = NEW.played, head = NEW.head, revision = NEW.revision, access = NEW.access,
        log_bytes = NEW.log_bytes, deadline = NEW.deadline
    WHERE id = NEW.table_id AND revision = NEW.revision - 1;
    SELECT RAISE(ABORT, 'overtaken') WHERE NEW.revision NOT NULL AND changes() = 0;
    INSERT INTO events (table_id, seq, id, body, command, reply)
    SELECT NEW.table_id, NEW.seq, NEW.id, NEW.body, NEW.command, NEW.reply WHERE NEW.seq NOT NULL;
END;
"""
_NO_HEADING = (None,) * 7
_NO_EVENT = (None,) * 5


class Committer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sqlite: sqlite3.Connection | None = None

    def commit(self, writes: Sequence[Write]) -> bool:
        """All of them, durably; or none, if one has lost a race or repeats a command."""
        try:
            if self._database.file and len(rows := _rows(writes)) <= _MOST_ROWS:
                insert = f"INSERT INTO incoming VALUES {', '.join([_ROW] * len(rows))}"
                self._connection().execute(insert, list(chain.from_iterable(rows)))
            else:
                with self._database.writing() as connection:
                    log.write(connection, writes)
        except (log.Overtaken, IntegrityError, sqlite3.IntegrityError):
            return False
        except sqlite3.OperationalError as error:
            raise Unavailable(error) from error
        return True

    def close(self) -> None:
        if self._sqlite:
            self._sqlite.close()

    def _connection(self) -> sqlite3.Connection:
        if self._sqlite is None:
            pooled = self._database.engine.raw_connection()
            connection = cast(sqlite3.Connection, pooled.driver_connection)
            pooled.detach()
            connection.isolation_level = None  # so that each statement commits by itself
            connection.executescript(_SET_UP)
            self._sqlite = connection
        return self._sqlite


def _rows(writes: Sequence[Write]) -> list[tuple[object, ...]]:
    """One for each event. A table's first also holds its heading."""
    return [
        (
            row.id,
            *(heading or _NO_HEADING),
            *(event._replace(body=compressed(event.body)) if event else _NO_EVENT),
        )
        for row, events in writes
        for heading, event in zip_longest(
            [(row.name, row.played, row.head, row.revision, row.access, row.log_bytes, row.deadline)], events
        )
    ]
