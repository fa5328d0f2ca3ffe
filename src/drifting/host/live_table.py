"""A table in memory. It is only ever a copy of what is stored: decide, store, and then tell."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection

from drifting.host.access import Access, load_access
from drifting.host.automatic import automatic_job, get_ready, next_due_at
from drifting.host.errors import NoTable, Unavailable
from drifting.host.frames import Worded
from drifting.host.jobs import Batch, Job
from drifting.host.limits import Limits
from drifting.host.pacing import Pacer
from drifting.host.rates import Rates
from drifting.host.rows import Heading
from drifting.host.screens import NO_TABLE, Screens
from drifting.store import history, log
from drifting.store.storage import PATIENCE_SECONDS, SqlStorage, give_up, in_good_time, resolve
from drifting.table.core.events import Event
from drifting.table.core.state import State, apply_all

_BATCH = 64
_logger = logging.getLogger(__name__)


class _News(NamedTuple):
    heading: Heading
    state: State
    access: Access
    events: Sequence[Event]


class LiveTable:
    def __init__(
        self, storage: SqlStorage, limits: Limits, pacer: Pacer, heading: Heading, state: State
    ) -> None:
        self.id = heading.id
        self.heading = heading
        self.state = state
        self.access = load_access(heading.access)
        self.screens = Screens(state, limits, pacer)
        self.rates = Rates(limits)
        self.used = self.caught_up = time.monotonic()
        self.gone = False
        self._storage = storage
        self._limits = limits
        self._waiting: list[tuple[Job, asyncio.Future[bytes]]] = []
        self._working = False
        self._changing = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._set_alarm()

    async def submit(self, job: Job) -> bytes:
        """The job's reply, once its change is durable. Raises whatever the job raised."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[bytes] = loop.create_future()
        self._waiting.append((job, done))
        if not self._working:
            self._working = True
            self._spawn(self._work())
        timer = loop.call_later(PATIENCE_SECONDS, give_up, done)  # `in_good_time` costs 2% of a command
        try:
            return await done
        finally:
            timer.cancel()

    async def refresh(self) -> None:
        """Catch up with whatever another process has stored."""
        heading = await in_good_time(self._storage.read(log.heading, self.id))
        if heading is None:
            self.close()
            raise NoTable
        await self._catch_up(heading.revision)

    def heard(self, revision: int) -> None:
        if revision > self.heading.revision:
            self._spawn(self._catch_up(revision))

    def close(self) -> None:
        self.gone = True
        self.screens.close(NO_TABLE)
        if self._alarm:
            self._alarm.cancel()

    async def _catch_up(self, revision: int) -> None:
        if revision > self.heading.revision:
            async with self._changing:
                if revision > self.heading.revision and not self.gone:
                    try:
                        self._adopt(await self._storage.read(self._news), {})
                    except NoTable:
                        self.close()
                        raise

    async def _work(self) -> None:
        while self._waiting:
            taken, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            taken = [(job, done) for job, done in taken if not done.done()]
            results: Sequence[bytes | Exception]
            try:
                async with self._changing:
                    results = await self._settle([job for job, _ in taken])
            except Exception as error:
                results = [error] * len(taken)
                if isinstance(error, NoTable):
                    self.close()
            for (_, done), result in zip(taken, results, strict=True):
                resolve(done, result)
        self._working = False

    async def _settle(self, jobs: list[Job]) -> Sequence[bytes | Exception]:
        """First on trust, with no reading. A refusal is checked, as it may be a retry or rest on old news."""
        batch = Batch(self.state, self.access, self._limits, log_bytes=self.heading.log_bytes)
        for job in jobs:
            batch.take(job)
        write = None if batch.refused else batch.write(self.heading)
        if write and await self._storage.commit(write):
            news = _News(write.heading, batch.state, batch.access, batch.events)
        else:
            news, batch = await self._storage.write(self._settle_under_lock, jobs)
        if batch.state.seq // history.SNAPSHOT_EVERY > self.state.seq // history.SNAPSHOT_EVERY:
            self._spawn(self._storage.write(history.save_snapshot, self.id, batch.state))
        self._adopt(news, batch.worded)
        return batch.results

    def _settle_under_lock(self, connection: Connection, jobs: list[Job]) -> tuple[_News, Batch]:
        log.lock(connection, self.id)
        news = self._news(connection)
        replies = partial(log.reply_to, connection, self.id)
        batch = Batch(news.state, news.access, self._limits, replies, news.heading.log_bytes)
        for job in jobs:
            batch.take(job)
        if write := batch.write(news.heading):
            log.write(connection, [write])
            news = _News(write.heading, batch.state, batch.access, [*news.events, *batch.events])
        return news, batch

    def _news(self, connection: Connection) -> _News:
        heading = log.heading(connection, self.id)
        if heading is None:
            raise NoTable
        events = list(history.events(connection, self.id, self.state.seq, heading.head))
        access = self.access if heading.access == self.heading.access else load_access(heading.access)
        return _News(heading, apply_all(self.state, events), access, events)

    def _adopt(self, news: _News, worded: Worded) -> None:
        access, self.caught_up = self.access, time.monotonic()
        self.heading, self.state, self.access = news.heading, news.state, news.access
        # In this order, so that a seat which has just been lost is told nothing more.
        if news.access is not access:
            self.screens.check_access(news.state, access, news.access)
        if news.events:
            self.screens.changed(news.state, news.events, worded)
            self._set_alarm()

    def _set_alarm(self, at_least: float = 0) -> None:
        if self._alarm:
            self._alarm.cancel()
        try:
            due_at = None if self.gone else next_due_at(self.state)
        except Exception:
            _logger.exception("Table %s: its next automatic command can't be worked out.", self.id)
            return
        if due_at is not None:
            delay = max(at_least, due_at - time.time())
            self._alarm = asyncio.get_running_loop().call_later(delay, lambda: self._spawn(self._act()))

    async def _act(self) -> None:
        await get_ready(self.state)
        try:
            if not await self.submit(automatic_job):
                self._set_alarm(0.01)  # the timer ran a little ahead of the wall clock
        except Unavailable:
            self._set_alarm(1)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable | NoTable) and not self.gone:
            _logger.error("Table %s: work in the background failed.", self.id, exc_info=error)
