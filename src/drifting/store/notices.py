"""How servers that share a PostgreSQL hear that a table changed.

A notice is only a hint to go and look: it holds no event, and one that is missed costs time and nothing else.
"""

import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, text

from drifting.store.database import Database

_ANNOUNCE = text("SELECT pg_notify('drift', notice) FROM unnest(CAST(:notices AS text[])) AS notice")
_ECHO_SECONDS = 2


class Unheard(Exception):
    """Notices don't reach this server, as behind a pooler that lends connections a transaction at a time."""


def announce(connection: Connection, changes: Sequence[tuple[str, int]]) -> None:
    """Listeners hear each table and revision when this transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_ANNOUNCE, {"notices": [f"{table} {revision}" for table, revision in changes]})


def listen(database: Database, heard: Callable[[str, int], object], stop: threading.Event) -> None:
    """Blocks until `stop` is set, and reconnects whenever the database comes back."""
    if database.file:
        return
    while not stop.is_set():
        try:
            with database.reading() as connection:
                driver = connection.connection.driver_connection
                assert driver is not None
                connection.detach()
                driver.autocommit = True
                _try_an_echo(database, driver)
                driver.execute("LISTEN drift")
                while not stop.is_set():
                    for notice in driver.notifies(timeout=0.25):
                        table, revision = notice.payload.split()
                        heard(table, int(revision))
        except Unheard:
            raise
        except Exception as error:
            logging.getLogger(__name__).info("Not listening to the database: %s", error)
            stop.wait(1)


def _try_an_echo(database: Database, driver: Any) -> None:
    """On a channel of its own: a pooler would pass the LISTEN on to other clients, who never read it."""
    channel = f"drift_{secrets.token_hex(8)}"
    driver.execute(f"LISTEN {channel}")
    with database.writing() as connection:
        connection.exec_driver_sql(f"NOTIFY {channel}")
    if not list(driver.notifies(timeout=_ECHO_SECONDS, stop_after=1)):
        raise Unheard
