"""The baddies and custom actions that outlast a table. An item's name is its key, in any letter case."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, select

from drifting.host.access import as_bytes
from drifting.rules.input_model import name_key
from drifting.store.database import upsert
from drifting.store.schema import library


def key(name: str) -> bytes:
    return as_bytes(name_key(name))


def put(connection: Connection, shelf: str, items: Mapping[str, bytes]) -> None:
    keyed = {key(name): body for name, body in items.items()}
    upsert(
        connection, library, [{"shelf": shelf, "name": name, "body": body} for name, body in keyed.items()]
    )


def items(connection: Connection, shelf: str) -> list[bytes]:
    query = select(library.c.body).where(library.c.shelf == shelf).order_by(library.c.name)
    return list(connection.scalars(query))


def keys(connection: Connection) -> list[tuple[str, bytes]]:
    """Each item's shelf and key."""
    return [(shelf, name) for shelf, name in connection.execute(select(library.c.shelf, library.c.name))]


def remove(connection: Connection, shelf: str, name: str) -> bool:
    named = library.c.name == key(name)
    return connection.execute(delete(library).where(library.c.shelf == shelf, named)).rowcount > 0
