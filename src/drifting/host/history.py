"""A table's stored past: its state, its latest events, its log a page at a time, and its evenings."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import islice

from drifting.host.aside import Aside
from drifting.host.errors import Busy
from drifting.host.frames import LogPage
from drifting.host.rows import from_snapshot
from drifting.host.storage import Storage
from drifting.table import codec
from drifting.table.campaign.posts import Correction, as_corrected
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Unknown
from drifting.table.core.state import State, apply_all
from drifting.table.view.journal.chronicle import Chronicle, Evening
from drifting.table.view.journal.skimming import skimmed
from drifting.table.view.log import log_entry
from drifting.table.view.log_search import LogSearch
from drifting.table.view.missed import Missed, missed
from drifting.table.view.shapes import LogEntry

PAGE = 100
PATIENCE_SECONDS = 15
_EVENTS_A_READ = 250
_MOST_MISSED = 300

_AsEntry = Callable[[Event, Seat], LogEntry | None]


class History:
    """Events are fetched a few at a time and decoded aside, so a long log holds up no other table."""

    def __init__(
        self, table: str, storage: Storage, aside: Aside, latest: Callable[[], State] = State
    ) -> None:
        """`latest` gives the state whose corrections of posts are to be shown."""
        self._latest = latest
        self._table = table
        self._storage = storage
        self._aside = aside
        self._paging, self._searching, self._chronicling = asyncio.Lock(), asyncio.Lock(), asyncio.Lock()
        self._chronicle = Chronicle()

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
        self, seat: Seat, head: int, cursor: str | None = None, backwards: bool = False, size: int = PAGE
    ) -> LogPage:
        """A cursor is the id of an entry that the seat can see. With none, the page is the first or the last.

        Nothing after event number `head` is read. One table's pages are made one at a time.
        """
        async with _in_turn(self._paging):
            return await self._page(seat, head, cursor, backwards, log_entry, size)

    async def search(self, seat: Seat, head: int, wanted: LogSearch, before: str | None = None) -> LogPage:
        """The latest entries that fit, without the undone."""
        undone = (await self._chronicle_to(head)).undone

        def found(event: Event, seat: Seat) -> LogEntry | None:
            return None if event.id in undone else wanted.found_in(event, seat)

        async with _in_turn(self._searching):
            return await self._page(seat, head, before, True, found, PAGE)

    async def missed(self, seat: Seat, head: int, after: str) -> Missed:
        """Of the entries since that one, or of the latest where there are very many."""
        entries = (await self.page(seat, head, after, size=_MOST_MISSED))["entries"]
        if len(entries) == _MOST_MISSED:
            entries = (await self.page(seat, head, backwards=True, size=_MOST_MISSED))["entries"]
        return missed(entries)

    async def evenings(self, head: int) -> list[Evening]:
        """The first call reads the whole log, and later ones only what is new."""
        return (await self._chronicle_to(head)).evenings()

    async def _chronicle_to(self, head: int) -> Chronicle:
        async with _in_turn(self._chronicling):
            for span in _spans(self._chronicle.seq, head):
                bodies = await self._storage.events(self._table, *span)
                self._chronicle.take(await self._aside(partial(list, map(skimmed, bodies))))
        return self._chronicle

    async def _page(
        self, seat: Seat, head: int, cursor: str | None, backwards: bool, as_entry: _AsEntry, size: int
    ) -> LogPage:
        after, up_to = 0, head
        if cursor is not None:
            found = await self._storage.find(self._table, cursor)
            if not found or not await self._aside(partial(_entries, [found.body], seat, log_entry, 1)):
                raise Unknown("The log has no such entry. Use the id of one that you were sent.")
            after, up_to = (0, found.seq - 1) if backwards else (found.seq, head)
        corrections = self._latest().of(Correction)

        def corrected(event: Event, seat: Seat) -> LogEntry | None:
            return as_entry(as_corrected(event, corrections), seat)

        step = -1 if backwards else 1
        entries: list[LogEntry] = []
        for span in _spans(after, up_to, 2 * size, backwards):
            bodies = await self._storage.events(self._table, *span)
            entries += await self._aside(
                partial(_entries, bodies[::step], seat, corrected, size + 1 - len(entries))
            )
            if len(entries) > size:
                break
        page = entries[:size]
        return {"entries": page[::step], "next": page[-1]["id"] if entries[size:] else None}

    async def _advance(self, state: State, after: int, up_to: int) -> tuple[State, list[Event]]:
        bodies = await self._storage.events(self._table, after, up_to)

        def replay() -> tuple[State, list[Event]]:
            events = list(map(codec.load_event, bodies))
            return apply_all(state, events), events

        return await self._aside(replay)


def _spans(
    after: int, up_to: int, length: int = _EVENTS_A_READ, backwards: bool = False
) -> Iterator[tuple[int, int]]:
    if backwards:
        return ((max(end - length, after), end) for end in range(up_to, after, -length))
    return ((start, min(start + length, up_to)) for start in range(after, up_to, length))


def _entries(bodies: Sequence[bytes], seat: Seat, as_entry: _AsEntry, most: int) -> list[LogEntry]:
    return list(islice(filter(None, (as_entry(skimmed(body).event, seat) for body in bodies)), most))


@asynccontextmanager
async def _in_turn(lock: asyncio.Lock) -> AsyncIterator[None]:
    try:
        await asyncio.wait_for(lock.acquire(), PATIENCE_SECONDS)
    except TimeoutError:
        raise Busy("An earlier request for the log is still being worked on. Try again later.") from None
    try:
        yield
    finally:
        lock.release()
