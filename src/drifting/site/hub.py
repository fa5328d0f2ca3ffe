"""The hub as a browser runs it."""

import asyncio
from pathlib import Path
from typing import IO

from drifting.errors import BadInput
from drifting.host import table_file
from drifting.host.access import hashed, load_access
from drifting.host.limits import Limits
from drifting.host.live_table import LiveTable
from drifting.host.rows import Blob, Heading, Write
from drifting.host.table_file import Imported
from drifting.server.config import Config
from drifting.server.hub import Hub
from drifting.site.live_table import BrowserTable
from drifting.site.storage import BrowserStorage
from drifting.stories.runtime.stored_copies import stories_at
from drifting.table.snapshots import dump_state
from drifting.table.story.records import story_under_way

# Whoever holds the phone holds every seat, so this is no secret. web/src/site/main.tsx has it too.
HOST_KEY = "this browser"
# A file is read in memory, and nobody else needs guarding from a quick player.
_LIMITS = Limits(import_mb=96, player_rate=1000, read_rate=10_000)
_SECONDS_TO_SHOW_A_TABLE = 1


class BrowserHub(Hub):
    storage: BrowserStorage
    table_class = BrowserTable

    def __init__(self, storage: BrowserStorage) -> None:
        super().__init__(Config(host_key=HOST_KEY, limits=_LIMITS), storage, HOST_KEY)

    async def load(self, table_id: str) -> LiveTable:
        """Its story is compiled while the player reads, or their first choice would wait most of a second."""
        table = await super().load(table_id)
        if story_under_way(table.state):
            asyncio.get_running_loop().call_later(_SECONDS_TO_SHOW_A_TABLE, stories_at, table.state)
        return table

    async def check_storage(self) -> None:
        await self.storage.heading("")

    async def headings(self) -> list[Heading]:
        return await self.storage.headings()

    async def blob(self, table: str, name: str) -> Blob | None:
        return next(iter(await self.storage.blobs(table, name)), None)

    async def export_table(self, heading: Heading, out: IO[bytes]) -> None:
        bodies = await self.storage.events(heading.id, 0, heading.head)
        blobs = await self.storage.blobs(heading.id)
        if len(bodies) < heading.head:
            raise BadInput("The table was deleted while it was being exported.")
        table_file.write_table(out, heading, bodies, [(each.name, each) for each in blobs])

    async def import_table(self, file: Path, source: str, token: str) -> Imported:
        with file.open("rb") as data, table_file.reading(data, source, self.limits) as opened:
            try:
                rows = [row for some in opened.events() for row in some]
            except ImportError:
                raise BadInput("it has a map out, which needs the server. Put the map away there.") from None
            if len({row.id for row in rows}) < len(rows):
                raise ValueError("two events have one id")
            blobs, made = list(opened.pictures()), opened.holds(token)
        heading = await self.storage.create(Write(made.heading, rows), hashed(token), self.limits, blobs)
        if heading == made.heading:
            await self.storage.save_snapshot(heading.id, heading.head, dump_state(opened.state))
        return made._replace(heading=heading, access=load_access(heading.access))
