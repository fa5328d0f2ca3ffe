"""The host as the routes know it: with its keys, and what they need of storage beyond a table's log."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import IO

from drifting.host.access import derived, hashed, load_access, new_token
from drifting.host.pacing import Pacer
from drifting.host.rows import Blob, Heading
from drifting.host.storage import Storage
from drifting.host.table_file import Imported
from drifting.host.tables import Host, Prepare
from drifting.server.config import Config
from drifting.server.models import OpenedTable
from drifting.server.tunnel import Tunnel
from drifting.stories.runtime import space_man
from drifting.table.core.records import Seat
from drifting.workers import threads


class Hub(Host, ABC):
    """A server's is `DatabaseHub`, and a browser's is `site.hub.BrowserHub`."""

    def __init__(self, config: Config, storage: Storage, secret: str, pacer: Pacer | None = None) -> None:
        super().__init__(storage, space_man, config.limits, threads.run, pacer)
        self.config = config
        self.tunnel = Tunnel(config.port)
        self.secret = secret
        self.host_key = config.host_key or derived(secret, "host")

    async def open_table(
        self, name: str, owner: Seat, prepare: Prepare | None = None, token: str | None = None
    ) -> OpenedTable:
        token = token or new_token()
        made = await self.create_table(name, owner, hashed(token), prepare)
        return OpenedTable(table=made.id, token=token, invite=load_access(made.access).invite(self.secret))

    @abstractmethod
    async def check_storage(self) -> None:
        """Raises `Unavailable` unless it answers."""

    @abstractmethod
    async def headings(self) -> list[Heading]:
        """Of every table, the last played first."""

    @abstractmethod
    async def blob(self, table: str, name: str) -> Blob | None: ...

    @abstractmethod
    async def export_table(self, heading: Heading, out: IO[bytes]) -> None: ...

    @abstractmethod
    async def import_table(self, file: Path, source: str, token: str) -> Imported:
        """As a new table, whole or not at all. The same `token` again adds no second table."""
