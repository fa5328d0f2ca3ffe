"""The host as a server runs it: on a database, with threads, and with the server's own keys."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from drifting.host.access import derived, hashed, load_access, new_token
from drifting.host.pacing import Pacer
from drifting.host.tables import Host, Prepare
from drifting.server.config import Config
from drifting.server.models import OpenedTable
from drifting.server.tunnel import Tunnel
from drifting.store import notices
from drifting.store.database import Database
from drifting.store.migrating import secret_of
from drifting.store.storage import SqlStorage
from drifting.stories.runtime import space_man
from drifting.table.core.records import Seat
from drifting.workers import threads

_SWEEP_SECONDS_WITHOUT_NOTICES = 0.25


class Hub(Host):
    storage: SqlStorage

    def __init__(self, config: Config, database: Database) -> None:
        storage = SqlStorage(database)
        super().__init__(storage, space_man, config.limits, threads.run, Pacer(storage.crowded))
        self.config = config
        self.tunnel = Tunnel(config.port)
        with database.reading() as connection:
            self.secret = secret_of(connection)
        self.host_key = config.host_key or derived(self.secret, "host")

    async def open_table(
        self, name: str, owner: Seat, prepare: Prepare | None = None, token: str | None = None
    ) -> OpenedTable:
        token = token or new_token()
        made = await self.create_table(name, owner, hashed(token), prepare)
        return OpenedTable(table=made.id, token=token, invite=load_access(made.access).invite(self.secret))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stop = threading.Event()
        loop = asyncio.get_running_loop()

        def heard(table_id: str, revision: int) -> None:
            loop.call_soon_threadsafe(self.heard, table_id, revision)

        def listen() -> None:
            try:
                notices.listen(self.storage.database, heard, stop)
            except notices.Unheard:
                self.sweep_seconds = _SWEEP_SECONDS_WITHOUT_NOTICES

        threading.Thread(target=listen, daemon=True).start()
        try:
            async with super().running():
                yield
        finally:
            stop.set()
            self.tunnel.stop()
            self.storage.close()
            self.storage.database.close()
