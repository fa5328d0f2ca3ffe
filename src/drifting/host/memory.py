"""A storage that lasts as long as the process, for the terminal and the bots."""

from collections.abc import Collection
from dataclasses import dataclass, field

from drifting.host.access import as_bytes
from drifting.host.limits import Limits
from drifting.host.rows import Heading, StoredEvent, Write


@dataclass
class _Table:
    heading: Heading
    events: list[StoredEvent]
    replies: dict[bytes, bytes] = field(default_factory=dict)
    snapshot: tuple[int, bytes] | None = None


class MemoryStorage:
    def __init__(self) -> None:
        self._tables: dict[str, _Table] = {}
        self._presence: dict[str, tuple[bytes, float]] = {}

    async def create(self, first: Write, token_hash: str, limits: Limits) -> Heading:
        for table in self._tables.values():
            if token_hash.encode() in table.heading.access:
                return table.heading
        limits.check_tables(len(self._tables))
        self._tables[first.heading.id] = _Table(first.heading, list(first.events))
        return first.heading

    async def commit(self, write: Write) -> bool:
        table = self._tables.get(write.heading.id)
        if table is None or table.heading.revision != write.heading.revision - 1:
            return False
        replies = {event.command: event.reply or b"" for event in write.events if event.command}
        if not table.replies.keys().isdisjoint(replies):
            return False
        table.heading = write.heading
        table.events += write.events
        table.replies |= replies
        return True

    async def delete(self, table: str) -> None:
        self._tables.pop(table, None)

    async def heading(self, table: str) -> Heading | None:
        return self._tables[table].heading if table in self._tables else None

    async def revisions(self, tables: Collection[str]) -> dict[str, int]:
        return {each: self._tables[each].heading.revision for each in tables if each in self._tables}

    async def events(self, table: str, after: int, up_to: int) -> list[bytes]:
        return [event.body for event in self._events_of(table)[after:up_to]]

    async def find(self, table: str, event_id: str) -> StoredEvent | None:
        return next((event for event in self._events_of(table) if event.id == as_bytes(event_id)), None)

    async def replies(self, table: str, commands: Collection[bytes]) -> dict[bytes, bytes]:
        stored = self._tables[table].replies if table in self._tables else {}
        return {key: stored[key] for key in commands if key in stored}

    async def snapshot(self, table: str, up_to: int) -> bytes | None:
        snapshot = self._tables[table].snapshot if table in self._tables else None
        return snapshot[1] if snapshot and snapshot[0] <= up_to else None

    async def save_snapshot(self, table: str, seq: int, body: bytes) -> None:
        self._tables[table].snapshot = seq, body

    async def with_deadlines(self, before: float) -> list[str]:
        headings = (each.heading for each in self._tables.values())
        return [each.id for each in headings if each.deadline is not None and each.deadline < before]

    async def leave_presence_note(self, host: str, body: bytes, until: float) -> None:
        self._presence[host] = body, until

    async def presence_notes(self, but_for: str, now: float) -> list[bytes]:
        return [body for host, (body, until) in self._presence.items() if host != but_for and until > now]

    def _events_of(self, table: str) -> list[StoredEvent]:
        return self._tables[table].events if table in self._tables else []
