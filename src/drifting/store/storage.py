"""The database from the event loop: queries run in threads, and all tables' events commit in groups."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from drifting.host.errors import Busy, Unavailable
from drifting.host.rows import Write
from drifting.store.committing import Committer
from drifting.store.database import Database

PATIENCE_SECONDS = 15  # a database that has frozen gives no error of its own
_FROZEN = "the database gave no answer in time"
_CROWD = 16  # tables waiting at once: more than a slow disk alone would explain

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]


@dataclass
class _Lane:
    """One table's jobs of one kind, which take turns."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    since: float = 0


class SqlStorage:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._readers = ThreadPoolExecutor(6, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._others = ThreadPoolExecutor(12, "aside")  # more than there are kinds of job
        self._lanes: WeakValueDictionary[tuple[str, str], _Lane] = WeakValueDictionary()
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._in_group = 0
        self._committer = Committer(database)

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Every request at every table needs these threads, so keep it short, or use `read_aside`."""
        return await _run(self._readers, self.database.reading, lambda db: query(db, *args, **kwargs))

    async def read_aside(self, table: str, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """As `aside`, with a connection."""
        work = partial(_connected, self.database.reading, lambda db: query(db, *args, **kwargs))
        return await self._in_lane(table, query.__qualname__, work)

    async def aside(self, table: str, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For work that grows with a table. However long it takes, only the same work at that table waits."""
        return await self._in_lane(table, work.__qualname__, partial(work, *args, **kwargs))

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """One durable transaction. Every table's commands wait behind it, so keep it short."""
        return await _run(self._writer, self.database.writing, lambda db: query(db, *args, **kwargs))

    def commit(self, write: Write) -> asyncio.Future[bool]:
        """True once it is durable, and False if it lost a race or repeats a command."""
        loop = asyncio.get_running_loop()
        if not self._waiting and not self._in_group:
            loop.call_soon(self._send_group, loop)
        done = loop.create_future()
        self._waiting.append((write, done))
        return done

    def crowded(self) -> bool:
        return len(self._waiting) + self._in_group >= _CROWD

    def close(self) -> None:
        self._writer.shutdown()
        self._committer.close()
        self._readers.shutdown(cancel_futures=True)
        self._others.shutdown(wait=False, cancel_futures=True)

    async def _in_lane(self, table: str, kind: str, work: Callable[[], T]) -> T:
        lane = self._lanes.setdefault((table, kind), _Lane())
        spent = time.monotonic() - lane.since if lane.turn.locked() else 0
        try:
            async with asyncio.timeout(PATIENCE_SECONDS - spent):
                await lane.turn.acquire()
        except TimeoutError:
            raise Busy("An earlier request of this kind is still being worked on. Try again later.") from None
        lane.since = time.monotonic()
        running = asyncio.get_running_loop().run_in_executor(self._others, work)
        # A thread can't be stopped, so it keeps its turn even if whoever asked has gone.
        running.add_done_callback(lambda _: lane.turn.release())
        return await asyncio.shield(running)

    def _send_group(self, loop: asyncio.AbstractEventLoop) -> None:
        group, self._waiting = self._waiting, []
        self._in_group = len(group)

        def commit() -> None:
            loop.call_soon_threadsafe(answer, self._commit([write for write, _ in group]))

        def answer(results: list[bool | Exception]) -> None:
            for (_, done), result in zip(group, results, strict=True):
                resolve(done, result)
            self._send_group(loop)

        if group:
            self._writer.submit(commit)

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


def give_up(done: asyncio.Future[T]) -> None:
    resolve(done, Unavailable(_FROZEN))


def resolve(done: asyncio.Future[T], result: T | Exception) -> None:
    if done.done():
        return
    if isinstance(result, Exception):
        done.set_exception(result)
    else:
        done.set_result(result)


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
