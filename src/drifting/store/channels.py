"""Where each table's notices go, and how far they have got. None of it is in the log, or in an export."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from drifting.host.errors import NoTable
from drifting.store.schema import channels, notice_progress, tables

_NEVER_LOOKED = -1  # in place of a table's revision


@dataclass(frozen=True)
class Channel:
    id: str
    service: str
    address: bytes = field(repr=False)
    added: float
    failed: float | None = None  # when its latest notice did, if it did


class Bookmark(NamedTuple):
    table_id: str
    revision: int  # the table's, when it was last looked at
    look_again: float | None
    body: bytes


def of_table(connection: Connection, table: str) -> list[Channel]:
    rows = connection.execute(
        select(channels).where(channels.c.table_id == table).order_by(channels.c.added, channels.c.id)
    )
    return [Channel(*row[1:]) for row in rows]


def change(
    connection: Connection, table: str, edit: Callable[[list[Channel]], Sequence[Channel]], first_body: bytes
) -> None:
    """A table has a bookmark for as long as it has a channel. `first_body` is for a new one."""
    # The table's row is written so that another change, or its deletion, waits for this one.
    ours = tables.c.id == table, tables.c.head > 0
    if not connection.execute(update(tables).where(*ours).values(head=tables.c.head)).rowcount:
        raise NoTable
    before = of_table(connection, table)
    after = edit(before)
    connection.execute(delete(channels).where(channels.c.table_id == table))
    if not after:
        connection.execute(delete(notice_progress).where(notice_progress.c.table_id == table))
        return
    connection.execute(insert(channels), [{"table_id": table, **asdict(each)} for each in after])
    if not before:
        first = Bookmark(table, _NEVER_LOOKED, None, first_body)
        connection.execute(insert(notice_progress), first._asdict())


def note_outcome(connection: Connection, table: str, channel: str, failed: float | None) -> None:
    connection.execute(
        update(channels).where(channels.c.table_id == table, channels.c.id == channel).values(failed=failed)
    )


def worth_a_look(connection: Connection, now: float) -> list[Bookmark]:
    """Those of the tables that have changed, or whose time has come."""
    stale = or_(notice_progress.c.revision != tables.c.revision, notice_progress.c.look_again <= now)
    rows = connection.execute(select(notice_progress).join(tables).where(tables.c.head > 0, stale))
    return [Bookmark(*row) for row in rows]


def claim(connection: Connection, before: Bookmark, after: Bookmark) -> list[Channel]:
    """Moves a bookmark, and gives the channels to tell: none, if another server has moved it first."""
    unmoved = notice_progress.c.table_id == before.table_id, notice_progress.c.body == before.body
    moved = connection.execute(update(notice_progress).where(*unmoved).values(after._asdict())).rowcount
    return of_table(connection, before.table_id) if moved else []
