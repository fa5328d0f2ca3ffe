"""All the tables that one server has in memory, kept in step with the database."""

import asyncio
import logging
import re
import threading
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Connection

from drifting.host.access import Access, derived, hashed, load_access, new_token
from drifting.host.errors import NoTable, Unavailable
from drifting.host.live_table import LiveTable
from drifting.host.pacing import Pacer
from drifting.host.rows import Heading, as_rows, check_room, first_heading, size_of
from drifting.server.config import Config
from drifting.server.models import OpenedTable
from drifting.store import history, log, notices
from drifting.store.database import Database
from drifting.store.migrating import secret_of
from drifting.store.storage import SqlStorage, in_good_time
from drifting.table.campaign import seating
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply_all

SWEEP_SECONDS = 2
_SWEEP_SECONDS_WITHOUT_NOTICES = 0.25
_TABLE_ID = re.compile("[0-9a-f]{16}")


class Hub:
    def __init__(self, config: Config, database: Database) -> None:
        self.config = config
        self.limits = config.limits
        self.storage = SqlStorage(database)
        with database.reading() as connection:
            self.secret = secret_of(connection)
        self.host_key = config.host_key or derived(self.secret, "host")
        self.tables: dict[str, LiveTable] = {}
        self._pacer = Pacer(self.storage.crowded)
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._sweep_seconds: float = SWEEP_SECONDS

    async def table(self, table_id: str) -> LiveTable:
        """As this server last knew it: `refresh` it before showing it to anyone."""
        table = self.tables.get(table_id)
        if table is None or table.gone:
            if not _TABLE_ID.fullmatch(table_id):
                raise NoTable
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.used = time.monotonic()
        return table

    async def heading(self, table_id: str) -> Heading:
        """As it is stored, with no need to load the table."""
        if not _TABLE_ID.fullmatch(table_id):
            raise NoTable
        heading = await in_good_time(self.storage.read(log.heading, table_id))
        if heading is None:
            raise NoTable
        return heading

    async def open_table(
        self,
        name: str,
        owner: Seat,
        prepare: Callable[[State], Sequence[Event]] = lambda _: (),
        token: str | None = None,
    ) -> OpenedTable:
        """`prepare` gives any further first events, which are stored with the table or not at all."""
        events = list(seating.open_table(name, new_token(), owner, time.time()))
        events += prepare(apply_all(State(), events))
        token = token or new_token()
        access = Access().admitting(owner.id, hashed(token))
        rows = as_rows(events, 0)
        check_room(rows, 0, self.limits)
        heading = first_heading(apply_all(State(), events), access, size_of(rows))

        def store(connection: Connection) -> Heading:
            if earlier := history.made_with(connection, hashed(token)):
                return earlier
            history.create_table(connection, heading, self.limits)
            log.append(connection, heading.id, rows)
            return heading

        made = await self.storage.write(store)
        return OpenedTable(table=made.id, token=token, invite=load_access(made.access).invite(self.secret))

    async def delete_table(self, table_id: str) -> None:
        await self.storage.aside(table_id, history.delete_table, self.storage.database, table_id)
        if table := self.tables.pop(table_id, None):
            table.close()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stop = threading.Event()
        loop = asyncio.get_running_loop()

        def heard(table_id: str, revision: int) -> None:
            loop.call_soon_threadsafe(self._heard, table_id, revision)

        def listen() -> None:
            try:
                notices.listen(self.storage.database, heard, stop)
            except notices.Unheard:
                self._sweep_seconds = _SWEEP_SECONDS_WITHOUT_NOTICES

        threading.Thread(target=listen, daemon=True).start()
        sweeper = asyncio.create_task(self._keep_sweeping())
        try:
            yield
        finally:
            stop.set()
            sweeper.cancel()
            for table in self.tables.values():
                table.close()
            self.storage.close()
            self.storage.database.close()

    async def _load(self, table_id: str) -> LiveTable:
        def load(connection: Connection) -> tuple[Heading, State]:
            if heading := log.heading(connection, table_id):
                return heading, history.load_state(connection, heading)
            raise NoTable

        try:
            heading, state = await self.storage.read_aside(table_id, load)
            self.tables[table_id] = LiveTable(self.storage, self.limits, self._pacer, heading, state)
            return self.tables[table_id]
        finally:
            del self._loading[table_id]

    def _heard(self, table_id: str, revision: int) -> None:
        if table := self.tables.get(table_id):
            table.heard(revision)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(self._sweep_seconds)
            try:
                await self._sweep()
            except Exception:
                logging.getLogger(__name__).exception("The tables could not be checked.")

    async def _sweep(self) -> None:
        """Let idle tables go, and notice any change of which no notice came."""
        long_ago = time.monotonic() - self.limits.idle_seconds
        for table in list(self.tables.values()):
            if table.gone or (not table.screens and table.used < long_ago):
                self.tables.pop(table.id).close()
        lately = time.monotonic() - self._sweep_seconds
        if ids := [table.id for table in self.tables.values() if table.caught_up < lately]:
            with suppress(Unavailable):
                revisions = await self.storage.read(log.revisions, ids)
                for table_id in ids:
                    self._heard(table_id, revisions.get(table_id, notices.GONE))
