"""The host's storage on a database: queries run in threads, and all tables' events commit in groups."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from drifting.host.aside import resolve
from drifting.host.errors import Unavailable
from drifting.host.limits import Limits
from drifting.host.rows import Heading, StoredEvent, Write
from drifting.store import history, log, presence
from drifting.store.committing import Committer
from drifting.store.database import Database
from drifting.workers.threads import in_thread, in_turn

PATIENCE_SECONDS = 15  # a database that has frozen gives no error of its own
_FROZEN = "the database gave no answer in time"
_CROWD = 16  # tables waiting at once: more than a slow disk alone would explain

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]


class SqlStorage:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._readers = ThreadPoolExecutor(6, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._in_group = 0
        self._committing: asyncio.Task[None] | None = None
        self._committer = Committer(database)

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Every request at every table needs these threads, so keep it short, or use `read_aside`."""
        return await _run(self._readers, self.database.reading, lambda db: query(db, *args, **kwargs))

    async def read_aside(self, table: str, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """As `in_thread`, with a connection."""
        work = partial(_connected, self.database.reading, lambda db: query(db, *args, **kwargs))
        return await in_turn(table, query.__qualname__, work)

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """One durable transaction. Every table's commands wait behind it, so keep it short."""
        return await _run(self._writer, self.database.writing, lambda db: query(db, *args, **kwargs))

    async def create(self, first: Write, token_hash: str, limits: Limits) -> Heading:
        def create(connection: Connection) -> Heading:
            if earlier := history.made_with(connection, token_hash):
                return earlier
            history.create_table(connection, first.heading, limits)
            log.append(connection, first.heading.id, first.events)
            return first.heading

        return await self.write(create)

    async def commit(self, write: Write) -> bool:
        """Writes that arrive during a commit share the next one. With 20 tables that saves 29% of CPU."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_in_groups())
        return await done

    async def delete(self, table: str) -> None:
        await in_thread(table, history.delete_table, self.database, table)

    async def heading(self, table: str) -> Heading | None:
        return await in_good_time(self.read(log.heading, table))

    async def revisions(self, tables: Collection[str]) -> dict[str, int]:
        return await in_good_time(self.read(log.revisions, tables))

    async def events(self, table: str, after: int, up_to: int) -> list[bytes]:
        return await in_good_time(self.read(lambda db: list(log.bodies(db, table, after, up_to))))

    async def find(self, table: str, event_id: str) -> StoredEvent | None:
        return await in_good_time(self.read(log.find, table, event_id))

    async def replies(self, table: str, commands: Collection[bytes]) -> dict[bytes, bytes]:
        return await in_good_time(self.read(log.replies, table, commands))

    async def snapshot(self, table: str, up_to: int) -> bytes | None:
        return await in_good_time(self.read(history.snapshot, table, up_to))

    async def save_snapshot(self, table: str, seq: int, body: bytes) -> None:
        await self.write(history.save_snapshot, table, seq, body)

    async def with_deadlines(self, before: float) -> list[str]:
        return await in_good_time(self.read(log.with_deadlines, before))

    async def leave_presence_note(self, host: str, body: bytes, until: float) -> None:
        await in_good_time(self.write(presence.leave_note, host, body, until))

    async def presence_notes(self, but_for: str, now: float) -> list[bytes]:
        return await in_good_time(self.read(presence.notes, but_for, now))

    def crowded(self) -> bool:
        return len(self._waiting) + self._in_group >= _CROWD

    def close(self) -> None:
        self._writer.shutdown()
        self._committer.close()
        self._readers.shutdown(cancel_futures=True)

    async def _commit_in_groups(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            self._in_group = len(group)
            writes = [write for write, _ in group]
            try:
                results = await in_good_time(loop.run_in_executor(self._writer, self._commit, writes))
            except Exception as error:
                group, self._waiting = group + self._waiting, []  # they would wait behind the same thread
                results = [error] * len(group)
            self._in_group = 0
            for (_, done), result in zip(group, results, strict=True):
                resolve(done, result)

    def _commit(self, writes: list[Write]) -> list[bool | Exception]:
        try:
            stored = self._committer.commit(writes)
        except Exception as error:
            return [error] * len(writes)
        if stored or len(writes) == 1:
            return [stored] * len(writes)
        half = len(writes) // 2
        return self._commit(writes[:half]) + self._commit(writes[half:])


async def in_good_time(answer: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await answer
    except TimeoutError:
        raise Unavailable(_FROZEN) from None


def _run(
    threads: ThreadPoolExecutor,
    connect: Callable[[], AbstractContextManager[Connection]],
    query: Callable[[Connection], T],
) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(threads, _connected, connect, query)


def _connected(
    connect: Callable[[], AbstractContextManager[Connection]], query: Callable[[Connection], T]
) -> T:
    with connect() as connection:
        return query(connection)
