"""The hub as a server runs it: on a database, with threads and worker processes."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import IO, Annotated

from fastapi import Depends

from drifting.host.pacing import Pacer
from drifting.host.rows import Blob, Heading
from drifting.host.table_file import Imported
from drifting.server import worker_tasks
from drifting.server.config import Config
from drifting.server.guards import the_hub
from drifting.server.hub import Hub
from drifting.store import archive, blobs, log, notices
from drifting.store.database import Database
from drifting.store.migrating import secret_of
from drifting.store.storage import SqlStorage, in_good_time
from drifting.workers.processes import in_process
from drifting.workers.threads import NO_TABLE, in_thread

_SWEEP_SECONDS_WITHOUT_NOTICES = 0.25
_MOST_IMPORT_SECONDS = 3600


class DatabaseHub(Hub):
    storage: SqlStorage

    def __init__(self, config: Config, database: Database) -> None:
        storage = SqlStorage(database)
        with database.reading() as connection:
            secret = secret_of(connection)
        super().__init__(config, storage, secret, Pacer(storage.crowded))

    async def check_storage(self) -> None:
        await in_good_time(self.storage.read(log.heading, ""))

    async def headings(self) -> list[Heading]:
        return await self.storage.read(log.headings)

    async def blob(self, table: str, name: str) -> Blob | None:
        return await self.storage.read(blobs.get, table, name)

    async def export_table(self, heading: Heading, out: IO[bytes]) -> None:
        await in_thread(heading.id, archive.export_table, self.storage.database, heading, out)

    async def import_table(self, file: Path, source: str, token: str) -> Imported:
        database = self.storage.database
        importing = partial(
            worker_tasks.import_table, database.folder, database.url, file, source, self.limits, token
        )
        return await in_process(NO_TABLE, importing, seconds=_MOST_IMPORT_SECONDS)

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


# For a route that needs SQL, and so is left out of the site.
WithDatabase = Annotated[DatabaseHub, Depends(the_hub)]
