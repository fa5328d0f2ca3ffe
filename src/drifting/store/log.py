"""Tables and their events. Every change to a table raises its revision, which is what settles a race."""

from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from drifting.host.access import as_bytes
from drifting.host.rows import GONE, Heading, StoredEvent, Write
from drifting.store import notices
from drifting.store.schema import events, settings, tables

_CHUNK = 250
_BYTES_AT_ONCE = 2**19


class Overtaken(Exception):
    """Another server got there first, or the table is gone. The transaction must be rolled back."""


_FINDABLE = tables.c.head > 0  # a table that is being imported or deleted counts no events
_HEADING = select(tables).where(_FINDABLE, tables.c.id == bindparam("table"))
_ADVANCE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.revision == bindparam("decided_on")
)
_APPEND = insert(events)


def create(connection: Connection, heading: Heading) -> None:
    connection.execute(insert(tables), heading._asdict())


def append(connection: Connection, table: str, stored: Sequence[StoredEvent]) -> None:
    connection.execute(_APPEND, [{"table_id": table, **event._asdict()} for event in stored])


def write(connection: Connection, writes: Sequence[Write]) -> None:
    """Raises Overtaken for a stale revision, and IntegrityError for a command that is already stored."""
    # In one order everywhere, so that two servers never each hold a row that the other waits for.
    headings = sorted(each.heading for each in writes)
    rows = [
        {
            "table": heading.id,
            "decided_on": heading.revision - 1,
            "name": heading.name,
            "played": heading.played,
            "head": heading.head,
            "revision": heading.revision,
            "access": heading.access,
            "log_bytes": heading.log_bytes,
            "deadline": heading.deadline,
        }
        for heading in headings
    ]
    if connection.execute(_ADVANCE, rows).rowcount != len(rows):
        raise Overtaken
    if stored := [
        {"table_id": each.heading.id, **event._asdict()} for each in writes for event in each.events
    ]:
        connection.execute(_APPEND, stored)
    notices.announce(connection, [(heading.id, heading.revision) for heading in headings])


def heading(connection: Connection, table: str) -> Heading | None:
    row = connection.execute(_HEADING, {"table": table}).first()
    return Heading(*row) if row else None


def lock_lobby(connection: Connection) -> None:
    """Keep every other server from adding a table until the transaction ends."""
    connection.execute(update(settings).values(value=settings.c.value))


def headings(connection: Connection, created_after: float = 0) -> list[Heading]:
    query = (
        select(tables).where(_FINDABLE, tables.c.created >= created_after).order_by(tables.c.played.desc())
    )
    return [Heading(*row) for row in connection.execute(query)]


def count(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(tables)).scalar_one()


def revisions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    rows = connection.execute(select(tables.c.id, tables.c.revision).where(tables.c.id.in_(ids)))
    return {row.id: row.revision for row in rows}


def with_deadlines(connection: Connection, before: float) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(_FINDABLE, tables.c.deadline < before)))


def hide(connection: Connection, table: str) -> None:
    """From now on nobody can find it or write to it, and it counts as long abandoned."""
    hidden = {"head": 0, "created": 0, "revision": tables.c.revision + 1}
    connection.execute(update(tables).where(tables.c.id == table).values(hidden))
    notices.announce(connection, [(table, GONE)])


def remove_some_events(connection: Connection, table: str) -> bool:
    """False once there are none."""
    ours = events.c.table_id == table
    first = select(events.c.seq, func.length(events.c.body)).where(ours).order_by(events.c.seq).limit(_CHUNK)
    size, last = 0, 0
    for seq, length in connection.execute(first).all():
        size, last = size + length, seq
        if size > _BYTES_AT_ONCE:
            break
    return connection.execute(delete(events).where(ours, events.c.seq <= last)).rowcount > 0


def remove_hidden(connection: Connection, created_before: float) -> None:
    """With whatever is left of their events, snapshots and pictures."""
    connection.execute(delete(tables).where(~_FINDABLE, tables.c.created < created_before))


def bodies(
    connection: Connection, table: str, after: int, up_to: int, backwards: bool = False
) -> Iterator[bytes]:
    """The events numbered from `after` + 1 to `up_to`, fetched a few at a time."""
    starts = range(after, up_to, _CHUNK)
    for start in reversed(starts) if backwards else starts:
        among = events.c.seq.between(start + 1, min(start + _CHUNK, up_to))
        query = select(events.c.body).where(events.c.table_id == table, among).order_by(events.c.seq)
        chunk = connection.scalars(query).all()
        yield from reversed(chunk) if backwards else chunk


def find(connection: Connection, table: str, event_id: str) -> StoredEvent | None:
    query = select(events.c.seq, events.c.id, events.c.body)
    row = connection.execute(
        query.where(events.c.table_id == table, events.c.id == as_bytes(event_id))
    ).first()
    return StoredEvent(*row) if row else None


def replies(connection: Connection, table: str, commands: Collection[bytes]) -> dict[bytes, bytes]:
    wanted = events.c.table_id == table, events.c.command.in_(commands)
    rows = connection.execute(select(events.c.command, events.c.reply).where(*wanted))
    return {row.command: row.reply for row in rows}
