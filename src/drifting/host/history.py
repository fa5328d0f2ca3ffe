"""A table's stored past: its state, its latest events, and its log a page at a time."""

import asyncio
from collections.abc import Sequence
from functools import partial
from itertools import islice

from drifting.host.aside import Aside
from drifting.host.errors import Busy
from drifting.host.frames import LogPage
from drifting.host.rows import from_snapshot
from drifting.host.storage import Storage
from drifting.table import codec
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Unknown
from drifting.table.core.state import State, apply_all
from drifting.table.view.log import log_entry
from drifting.table.view.shapes import LogEntry

PAGE = 100
PATIENCE_SECONDS = 15
_EVENTS_A_READ = 250


class History:
    """Events are fetched a few at a time and decoded aside, so a long log holds up no other table."""

    def __init__(self, table: str, storage: Storage, aside: Aside) -> None:
        self._table = table
        self._storage = storage
        self._aside = aside
        self._paging = asyncio.Lock()

    async def state(self, head: int) -> State:
        """As it was after event number `head`."""
        snapshot = await self._storage.snapshot(self._table, head)
        state = await self._aside(partial(from_snapshot, self._table, snapshot))
        for after, up_to in _spans(state.seq, head):
            state, _ = await self._advance(state, after, up_to)
        return state

    async def since(self, state: State, head: int) -> tuple[State, list[Event]]:
        """The state after event number `head`, and the events that lead there from `state`."""
        events: list[Event] = []
        for after, up_to in _spans(state.seq, head):
            state, more = await self._advance(state, after, up_to)
            events += more
        return state, events

    async def page(
        self, seat: Seat, head: int, cursor: str | None = None, backwards: bool = False
    ) -> LogPage:
        """A cursor is the id of an entry that the seat can see. With none, the page is the first or the last.

        Nothing after event number `head` is read. One table's pages are made one at a time.
        """
        try:
            await asyncio.wait_for(self._paging.acquire(), PATIENCE_SECONDS)
        except TimeoutError:
            raise Busy("An earlier request for the log is still being worked on. Try again later.") from None
        try:
            return await self._page(seat, head, cursor, backwards)
        finally:
            self._paging.release()

    async def _page(self, seat: Seat, head: int, cursor: str | None, backwards: bool) -> LogPage:
        after, up_to = 0, head
        if cursor is not None:
            found = await self._storage.find(self._table, cursor)
            if not found or not await self._aside(partial(_entries, [found.body], seat, 1)):
                raise Unknown("The log has no such entry. Use the id of one that you were sent.")
            after, up_to = (0, found.seq - 1) if backwards else (found.seq, head)
        step = -1 if backwards else 1
        entries: list[LogEntry] = []
        for span in _spans(after, up_to)[::step]:
            bodies = await self._storage.events(self._table, *span)
            entries += await self._aside(partial(_entries, bodies[::step], seat, PAGE + 1 - len(entries)))
            if len(entries) > PAGE:
                break
        page = entries[:PAGE]
        return {"entries": page[::step], "next": page[-1]["id"] if entries[PAGE:] else None}

    async def _advance(self, state: State, after: int, up_to: int) -> tuple[State, list[Event]]:
        bodies = await self._storage.events(self._table, after, up_to)

        def replay() -> tuple[State, list[Event]]:
            events = list(map(codec.load_event, bodies))
            return apply_all(state, events), events

        return await self._aside(replay)


def _spans(after: int, up_to: int) -> list[tuple[int, int]]:
    return [(start, min(start + _EVENTS_A_READ, up_to)) for start in range(after, up_to, _EVENTS_A_READ)]


def _entries(bodies: Sequence[bytes], seat: Seat, most: int) -> list[LogEntry]:
    return list(islice(filter(None, (log_entry(codec.load_event(body), seat) for body in bodies)), most))
