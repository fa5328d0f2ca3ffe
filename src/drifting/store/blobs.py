"""A table's pictures. They live in the database, so that backups hold them and every server has them."""

from collections.abc import Iterable
from hashlib import sha256

from sqlalchemy import ColumnElement, Connection, delete, func, select

from drifting.host.access import as_bytes
from drifting.host.rows import Blob as Blob
from drifting.store.database import upsert
from drifting.store.schema import blobs

AT_ONCE = 6  # in one transaction, which every table's commands wait behind


def put(connection: Connection, table: str, some: Iterable[Blob]) -> None:
    for name, media_type, data in some:
        row = {
            "name": as_bytes(name),
            "media_type": media_type,
            "sha256": sha256(data).hexdigest(),
            "data": data,
        }
        upsert(connection, blobs, [{"table_id": table, **row}])


def get(connection: Connection, table: str, name: str) -> Blob | None:
    """None where it is missing, or no longer what was stored."""
    row = connection.execute(
        select(blobs).where(blobs.c.table_id == table, blobs.c.name == as_bytes(name))
    ).first()
    if row is None or not isinstance(row.data, bytes) or sha256(row.data).hexdigest() != row.sha256:
        return None
    return Blob(name, row.media_type, row.data)


def names(connection: Connection, table: str) -> list[str]:
    query = select(blobs.c.name).where(blobs.c.table_id == table).order_by(blobs.c.name)
    return [name.decode() for name in connection.scalars(query)]


def total_size(connection: Connection, table: str) -> int:
    return (
        connection.scalar(select(func.sum(func.length(blobs.c.data))).where(blobs.c.table_id == table)) or 0
    )


def remove_some(connection: Connection, table: str, prefix: str = "") -> bool:
    """A few of those whose names begin so. False once there are none."""
    ours = blobs.c.table_id == table
    some = select(blobs.c.name).where(ours, _starts_with(as_bytes(prefix))).limit(AT_ONCE)
    return connection.execute(delete(blobs).where(ours, blobs.c.name.in_(some))).rowcount > 0


def _starts_with(prefix: bytes) -> ColumnElement[bool]:
    # No UTF-8 text holds the byte FF.
    return blobs.c.name.between(prefix, prefix + b"\xff")
