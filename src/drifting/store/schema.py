"""The database's tables as they are now. Any change here needs a migration."""

import zlib
from contextlib import suppress

from sqlalchemy import (
    BigInteger,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

REVISION = "0004"

_COMPRESSED_ABOVE = 1024  # bytes

metadata = MetaData()


def compressed(body: bytes) -> bytes:
    """A story's events halve in size. Short ones have too little to gain."""
    return zlib.compress(body, 1) if len(body) > _COMPRESSED_ABOVE else body


class _EventBody(TypeDecorator[bytes]):
    """JSON, stored plain or compressed. A damaged one is given as it is, so that it can still be exported."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return value and compressed(value)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        if value and not value.startswith(b"{"):
            with suppress(zlib.error):
                return zlib.decompress(value)
        return value


def _of_a_table() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# Whatever a client may choose is kept as bytes, since PostgreSQL's text can't hold a NUL.
settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", LargeBinary, nullable=False),
    Column("created", Double, nullable=False),
    Column("played", Double, nullable=False),
    Column("head", BigInteger, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Column("access", LargeBinary, nullable=False),
    Column("log_bytes", BigInteger, nullable=False, server_default="0"),
    Column("deadline", Double),
)
events = Table(
    "events",
    metadata,
    _of_a_table(),
    Column("seq", BigInteger, primary_key=True),
    Column("id", LargeBinary, nullable=False),
    Column("body", _EventBody, nullable=False),
    Column("command", LargeBinary),
    Column("reply", LargeBinary),
    Index("events_by_id", "table_id", "id", unique=True),
    Index("events_by_command", "table_id", "command", unique=True),
)
snapshots = Table(
    "snapshots",
    metadata,
    _of_a_table(),
    Column("seq", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
blobs = Table(
    "blobs",
    metadata,
    _of_a_table(),
    Column("name", LargeBinary, primary_key=True),
    Column("media_type", Text, nullable=False),
    Column("sha256", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)
presence = Table(
    "presence",
    metadata,
    Column("host", Text, primary_key=True),
    Column("until", Double, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
channels = Table(
    "channels",
    metadata,
    _of_a_table(),
    Column("id", Text, primary_key=True),
    Column("service", Text, nullable=False),
    Column("address", LargeBinary, nullable=False),
    Column("added", Double, nullable=False),
    Column("failed", Double),
)
notice_progress = Table(
    "notice_progress",
    metadata,
    _of_a_table(),
    Column("revision", BigInteger, nullable=False),
    Column("look_again", Double),
    Column("body", LargeBinary, nullable=False),
)
library = Table(
    "library",
    metadata,
    Column("shelf", Text, primary_key=True),
    Column("name", LargeBinary, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)
