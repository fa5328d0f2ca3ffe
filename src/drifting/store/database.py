"""Connections to either kind of database, and the one error that says it can't be used just now."""

import re
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from drifting.errors import BadInput
from drifting.host.errors import Unavailable

FILE_NAME = "drift.db"
_PATIENCE_SECONDS = 5
_LONGEST_PAUSE_SECONDS = 0.1  # a waiting writer tries again at least this often
_MOST_CONNECTIONS = 20  # one for each of a server's threads
_SEVERAL_HOSTS = re.compile(r"(?P<start>[\w+]+://(?:[^@]*@)?)(?P<hosts>[^/?@]*,[^/?@]*)(?P<end>[/?].*)?")


class Database:
    def __init__(self, folder: Path, url: str | None = None) -> None:
        address = _address(folder, url)
        self.folder, self.url = folder, url
        self.file = Path(str(address.database)) if address.drivername == "sqlite" else None
        self.name = str(self.file or _without_secrets(address))
        self.engine = _sqlite(address) if self.file else _postgresql(address)

    def reading(self) -> AbstractContextManager[Connection]:
        return _explained(self.engine.connect)

    def writing(self) -> AbstractContextManager[Connection]:
        """One transaction, which is durable once the block has ended."""
        return _explained(self.engine.begin)

    @contextmanager
    def writing_in_bulk(self) -> Iterator[Connection]:
        """One of many transactions in a row. SQLite keeps no queue of writers, so a pause lets others in."""
        with self.writing() as connection:
            start = time.monotonic()
            yield connection
        if self.file:
            time.sleep(min(time.monotonic() - start, _LONGEST_PAUSE_SECONDS))

    def close(self) -> None:
        self.engine.dispose()


@contextmanager
def _explained(connect: Any) -> Iterator[Connection]:
    try:
        with connect() as connection:
            yield connection
    except (exc.OperationalError, exc.InterfaceError, exc.InternalError) as error:
        raise Unavailable(error.orig) from error
    except exc.TimeoutError as error:
        raise Unavailable(error) from error


def upsert(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    statement = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)
    fresh = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    if rows:
        connection.execute(
            statement.on_conflict_do_update(index_elements=table.primary_key, set_=fresh), rows
        )


def _address(folder: Path, url: str | None) -> URL:
    if url is None:
        return URL.create("sqlite", database=str(folder / FILE_NAME))
    try:
        address = _parsed(url)
    except (exc.ArgumentError, ValueError):
        address = URL.create("unreadable")
    if address.drivername == "sqlite" and address.database not in (None, "", ":memory:"):
        return address
    if address.get_backend_name() not in ("postgresql", "postgres"):
        raise BadInput("--database takes postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE.")
    if not find_spec("psycopg"):
        raise BadInput("--database: PostgreSQL needs its driver; run: pip install 'psycopg[binary]'")
    return address.set(drivername="postgresql+psycopg")


def _parsed(url: str) -> URL:
    """PostgreSQL lists several hosts as `one:5432,two:5433`, and SQLAlchemy takes them only in the query."""
    several = _SEVERAL_HOSTS.fullmatch(url)
    if several is None:
        return make_url(url)
    address = make_url(several["start"] + (several["end"] or ""))
    servers = [make_url(f"postgresql://{each}") for each in several["hosts"].split(",")]
    hosts = {
        "host": ",".join(each.host or "" for each in servers),
        "port": ",".join(str(each.port or "") for each in servers),
        "target_session_attrs": "read-write",  # pass over a standby
    }
    return address.set(query={**hosts, **address.query})


def _without_secrets(address: URL) -> str:
    hosts = ",".join(address.normalized_query.get("host", ())) or address.host
    return str(address.set(drivername="postgresql", host=hosts, query={}))


def _sqlite(address: URL) -> Engine:
    engine = create_engine(
        address,
        connect_args={"timeout": _PATIENCE_SECONDS},
        pool_size=_MOST_CONNECTIONS,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def _configure(connection: Any, _: object) -> None:
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(address: URL) -> Engine:
    patience = {"connect_timeout": _PATIENCE_SECONDS, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
    return create_engine(
        address,
        connect_args={
            **{name: value for name, value in patience.items() if name not in address.query},
            # What people type is stored as bytes, so the database's own encoding doesn't matter.
            "client_encoding": "utf8",
            # A pooler may give each transaction another session, which lacks the last one's statements.
            "prepare_threshold": None,
        },
        pool_size=5,
        max_overflow=_MOST_CONNECTIONS - 5,
        pool_pre_ping=True,
        pool_timeout=_PATIENCE_SECONDS,
        hide_parameters=True,
    )
