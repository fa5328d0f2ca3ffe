"""The host's storage in IndexedDB. `web/src/site/database.ts` has the transactions.

Both sides speak JSON, in which bytes are text of one character for each byte.
"""

import json
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any, NamedTuple

from drifting.host.access import as_bytes
from drifting.host.errors import Unavailable
from drifting.host.limits import Limits
from drifting.host.memory import MemoryStorage
from drifting.host.rows import Blob, Heading, StoredEvent, Write

Ask = Callable[[str], Awaitable[str]]


class BrowserTrouble(Unavailable):
    """The browser won't store or fetch something. The message is for the player."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.args = (message,)


class BrowserStorage:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        # Tabs are one device, so who is connected need not pass between them.
        in_this_tab = MemoryStorage()
        self.leave_presence_note = in_this_tab.leave_presence_note
        self.presence_notes = in_this_tab.presence_notes

    async def create(
        self, first: Write, token_hash: str, limits: Limits, blobs: Sequence[Blob] = ()
    ) -> Heading:
        heading, events, pictures = _row(first.heading), _rows(first.events), _rows(blobs)
        made = await self._call("create", heading, events, pictures, token_hash, limits.tables)
        if made is None:
            limits.check_tables(limits.tables)
        return _heading(made)

    async def commit(self, write: Write) -> bool:
        return bool(await self._call("commit", _row(write.heading), _rows(write.events)))

    async def delete(self, table: str) -> None:
        await self._call("delete", table)

    async def heading(self, table: str) -> Heading | None:
        row = await self._call("heading", table)
        return _heading(row) if row else None

    async def headings(self) -> list[Heading]:
        return list(map(_heading, await self._call("headings")))

    async def revisions(self, tables: Collection[str]) -> dict[str, int]:
        return {each.id: each.revision for each in await self.headings() if each.id in tables}

    async def events(self, table: str, after: int, up_to: int) -> list[bytes]:
        return list(map(_bytes, await self._call("bodies", table, after, up_to)))

    async def find(self, table: str, event_id: str) -> StoredEvent | None:
        row = await self._call("find", table, _text(as_bytes(event_id)))
        return StoredEvent(row["seq"], _bytes(row["id"]), _bytes(row["body"])) if row else None

    async def replies(self, table: str, commands: Collection[bytes]) -> dict[bytes, bytes]:
        rows = await self._call("replies", table, list(map(_text, commands)))
        return {_bytes(command): _bytes(reply) for command, reply in rows}

    async def snapshot(self, table: str, up_to: int) -> bytes | None:
        row = await self._call("snapshot", table)
        return _bytes(row["body"]) if row and row["seq"] <= up_to else None

    async def save_snapshot(self, table: str, seq: int, body: bytes) -> None:
        await self._call("saveSnapshot", table, seq, _text(body))

    async def with_deadlines(self, before: float) -> list[str]:
        return [
            each.id for each in await self.headings() if each.deadline is not None and each.deadline < before
        ]

    async def blobs(self, table: str, name: str | None = None) -> list[Blob]:
        """All of a table's, or only the one of this name."""
        rows = await self._call("blobs", table, name)
        return [Blob(row["name"], row["media_type"], _bytes(row["data"])) for row in rows]

    async def _call(self, *call: object) -> Any:
        answer = json.loads(await self._ask(json.dumps(call)))
        if "trouble" in answer:
            raise BrowserTrouble(answer["trouble"])
        return answer.get("result")


def _text(data: bytes) -> str:
    return data.decode("latin-1")


def _bytes(text: str) -> bytes:
    return text.encode("latin-1")


def _row(row: NamedTuple) -> dict[str, object]:
    fields = row._asdict().items()
    return {name: _text(value) if isinstance(value, bytes) else value for name, value in fields}


def _rows(rows: Sequence[NamedTuple]) -> list[dict[str, object]]:
    return list(map(_row, rows))


def _heading(row: dict[str, Any]) -> Heading:
    return Heading(**row)._replace(name=_bytes(row["name"]), access=_bytes(row["access"]))
