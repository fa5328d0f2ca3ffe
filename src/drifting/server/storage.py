"""The database from the event loop: queries run in threads, and all tables' events commit in groups."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from drifting.store import log
from drifting.store.committing import Committer
from drifting.store.database import Database, Unavailable

PATIENCE_SECONDS = 15  # a database that has frozen gives no error of its own
_FROZEN = "the database gave no answer in time"
_CROWD = 16  # tables waiting at once: more than a slow disk alone would explain

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]


class Storage:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._readers = ThreadPoolExecutor(6, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[log.Write, asyncio.Future[bool]]] = []
        self._in_group = 0
        self._committer = Committer(database)

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await _run(self._readers, self.database.reading, lambda db: query(db, *args, **kwargs))

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """One durable transaction. Every table's commands wait behind it, so keep it short."""
        return await _run(self._writer, self.database.writing, lambda db: query(db, *args, **kwargs))

    def commit(self, write: log.Write) -> asyncio.Future[bool]:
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

    def _commit(self, writes: list[log.Write]) -> list[bool | Exception]:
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
    def connected() -> T:
        with connect() as connection:
            return query(connection)

    return asyncio.get_running_loop().run_in_executor(threads, connected)
