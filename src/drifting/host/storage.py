"""What a host needs of its storage. tests/host/test_storage_contract.py holds every storage to this."""

from collections.abc import Collection
from typing import Protocol

from drifting.host.limits import Limits
from drifting.host.rows import Heading, StoredEvent, Write


class Storage(Protocol):
    """It keeps bytes, and never reads them. Any method may raise `Unavailable`.

    Several hosts may share one. Events are numbered from 1, and never change.
    """

    async def create(self, first: Write, token_hash: str, limits: Limits) -> Heading:
        """A new table with its first events or, for a retry, the table that already admits this token."""

    async def commit(self, write: Write) -> bool:
        """True once it is durable. False, with nothing stored, if it lost a race or repeats a command."""

    async def delete(self, table: str) -> None: ...

    async def heading(self, table: str) -> Heading | None: ...

    async def revisions(self, tables: Collection[str]) -> dict[str, int]:
        """Of those that exist."""

    async def events(self, table: str, after: int, up_to: int) -> list[bytes]:
        """The bodies of the events numbered from `after` + 1 to `up_to`."""

    async def find(self, table: str, event_id: str) -> StoredEvent | None: ...

    async def replies(self, table: str, commands: Collection[bytes]) -> dict[bytes, bytes]:
        """The reply to each of these commands that has been stored, by its key."""

    async def snapshot(self, table: str, up_to: int) -> bytes | None:
        """The snapshot saved last, unless it was taken after event number `up_to`."""

    async def save_snapshot(self, table: str, seq: int, body: bytes) -> None: ...

    async def with_deadlines(self, before: float) -> list[str]:
        """The tables whose heading has a deadline before that time."""

    async def leave_presence_note(self, host: str, body: bytes, until: float) -> None:
        """In place of that host's last."""

    async def presence_notes(self, but_for: str, now: float) -> list[bytes]:
        """The other hosts' notes that have not run out."""
