"""Each server's note of who is connected to it."""

import time

from sqlalchemy import Connection, delete, insert, or_, select

from drifting.store.schema import presence


def leave_note(connection: Connection, host: str, body: bytes, until: float) -> None:
    connection.execute(delete(presence).where(or_(presence.c.host == host, presence.c.until < time.time())))
    connection.execute(insert(presence).values(host=host, body=body, until=until))


def notes(connection: Connection, but_for: str, now: float) -> list[bytes]:
    return list(
        connection.scalars(select(presence.c.body).where(presence.c.host != but_for, presence.c.until > now))
    )
