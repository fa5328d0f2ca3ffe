"""The host: it opens tables, keeps those in use in memory, and keeps them in step with the storage."""

import asyncio
import logging
import math
import re
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from drifting.host.access import Access, new_token
from drifting.host.aside import Aside, at_once
from drifting.host.automatic import AutomaticSpaceMan
from drifting.host.errors import NoTable, Unavailable
from drifting.host.history import History
from drifting.host.limits import Limits
from drifting.host.live_table import LiveTable, Services
from drifting.host.pacing import Pacer
from drifting.host.presence import PresenceExchange
from drifting.host.rows import GONE, UNREADABLE, Heading, Write, as_rows, check_room, first_heading, size_of
from drifting.host.storage import Storage
from drifting.table.campaign import seating
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply_all

Prepare = Callable[[State], Sequence[Event]]

_TABLE_ID = re.compile("[0-9a-f]{16}")
_LOOK_AHEAD_SECONDS = 30


class Host:
    table_class = LiveTable

    def __init__(
        self,
        storage: Storage,
        space_man: AutomaticSpaceMan,
        limits: Limits,
        aside: Aside = at_once,
        pacer: Pacer | None = None,
    ) -> None:
        self.storage = storage
        self.limits = limits
        self.aside = aside
        self.tables: dict[str, LiveTable] = {}
        self.sweep_seconds: float = 2
        self._services = Services(storage, space_man, limits, aside, pacer or Pacer(lambda: False))
        self._looked_ahead = -math.inf
        self._presence = PresenceExchange(storage)
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    async def create_table(
        self, name: str, owner: Seat, token_hash: str, prepare: Prepare | None = None
    ) -> Heading:
        """`prepare` gives any further first events, which are stored with the table or not at all."""

        def first_write() -> Write:
            events = list(seating.open_table(name, new_token(), owner, time.time()))
            events += prepare(apply_all(State(), events)) if prepare else ()
            rows, access = as_rows(events, 0), Access().admitting(owner.id, token_hash)
            check_room(rows, 0, self.limits)
            return Write(first_heading(apply_all(State(), events), access, size_of(rows)), rows)

        return await self.storage.create(await self.aside(first_write), token_hash, self.limits)

    async def delete_table(self, table_id: str) -> None:
        await self.storage.delete(table_id)
        if table := self.tables.pop(table_id, None):
            table.close()

    async def heading(self, table_id: str) -> Heading:
        """As it is stored, with no need to load the table."""
        if _TABLE_ID.fullmatch(table_id) and (heading := await self.storage.heading(table_id)):
            return heading
        raise NoTable

    async def table(self, table_id: str) -> LiveTable:
        """The copy that all callers share, as this host last knew it: `refresh` it before showing it."""
        table = self.tables.get(table_id)
        if table is None or table.gone:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load_and_keep(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.used = time.monotonic()
        return table

    async def load(self, table_id: str) -> LiveTable:
        """A copy for a lone caller, who must `send_due` itself."""
        heading = await self.heading(table_id)
        state = await History(table_id, self.storage, self.aside).state(heading.head)
        return self.table_class(self._services, heading, state)

    def heard(self, table_id: str, revision: int) -> None:
        """A hint that another host has changed a table. Without hints, the next sweep finds the change."""
        if table := self.tables.get(table_id):
            table.heard(revision)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(self._keep_sweeping())
        try:
            yield
        finally:
            sweeper.cancel()
            for table in list(self.tables.values()):
                await table.put_away()

    async def _load_and_keep(self, table_id: str) -> LiveTable:
        try:
            table = self.tables[table_id] = await self.load(table_id)
            self._presence.tell(table_id, table.presence)
            table.set_alarm()
            return table
        finally:
            del self._loading[table_id]

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(self.sweep_seconds)
            try:
                await self._sweep()
            except Exception:
                logging.getLogger(__name__).exception("The tables could not be checked.")

    async def _sweep(self) -> None:
        """Let idle tables go, and look for changes to the rest."""
        long_ago = time.monotonic() - self.limits.idle_seconds
        idle = []
        for table in list(self.tables.values()):
            if table.gone or (not table.screens and table.used < long_ago):
                idle.append(self.tables.pop(table.id))
        for table in idle:
            await table.put_away()
        lately = time.monotonic() - self.sweep_seconds
        if ids := [table.id for table in self.tables.values() if table.caught_up < lately]:
            with suppress(Unavailable):
                revisions = await self.storage.revisions(ids)
                for table_id in ids:
                    self.heard(table_id, revisions.get(table_id, GONE))
        with suppress(Unavailable):
            await self._presence.exchange({table.id: table.presence for table in self.tables.values()})
            await self._open_those_with_deadlines()

    async def _open_those_with_deadlines(self) -> None:
        """A table sets its own alarm, but only while it is in memory."""
        if time.monotonic() > self._looked_ahead + _LOOK_AHEAD_SECONDS:
            self._looked_ahead = time.monotonic()
            for table_id in await self.storage.with_deadlines(time.time() + 2 * _LOOK_AHEAD_SECONDS):
                try:
                    await self.table(table_id)
                except (NoTable, *UNREADABLE):
                    logging.getLogger(__name__).warning(
                        "Table %s can't be opened for its deadline.", table_id
                    )
