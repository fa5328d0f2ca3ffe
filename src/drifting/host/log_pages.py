"""The log a page at a time, as one seat may read it. A cursor is the id of an entry that it can see."""

from itertools import islice

from sqlalchemy import Connection

from drifting.host.frames import LogPage
from drifting.store import history, log
from drifting.table import codec
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Unknown
from drifting.table.view.log import log_entry

PAGE = 100


def log_page(
    connection: Connection,
    table: str,
    seat: Seat,
    head: int,
    cursor: str | None = None,
    backwards: bool = False,
) -> LogPage:
    """With no cursor: the first page or, backwards, the latest. Nothing after event number `head` is read."""
    after, up_to = 0, head
    if cursor is not None:
        found = log.find(connection, table, cursor)
        if found is None or log_entry(codec.load_event(found.body), seat) is None:
            raise Unknown("The log has no such entry. Use the id of one that you were sent.")
        after, up_to = (0, found.seq - 1) if backwards else (found.seq, head)
    events = history.events(connection, table, after, up_to, backwards)
    entries = list(islice(filter(None, (log_entry(event, seat) for event in events)), PAGE + 1))
    page = entries[:PAGE]
    return {"entries": page[::-1] if backwards else page, "next": page[-1]["id"] if entries[PAGE:] else None}
