"""A table in memory. It is only ever a copy of what is stored: decide, store, and then tell."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from drifting.host.access import Access, load_access
from drifting.host.aside import Aside, resolve
from drifting.host.automatic import AutomaticSpaceMan, automatic_job, next_due_at
from drifting.host.errors import Busy, NoTable, Unavailable
from drifting.host.history import History
from drifting.host.jobs import Batch, Job, command_job
from drifting.host.limits import Limits
from drifting.host.pacing import Pacer
from drifting.host.presence import Presence
from drifting.host.rates import Rates
from drifting.host.rows import Heading, calls_for_a_snapshot
from drifting.host.screens import NO_TABLE, Screens
from drifting.host.storage import Storage
from drifting.table.core.command import Command
from drifting.table.core.events import Event
from drifting.table.core.state import State
from drifting.table.snapshots import dump_state
from drifting.table.workload import is_heavy, is_slow

T = TypeVar("T")

_JOBS_A_BATCH = 64
_WORTH_A_SNAPSHOT = 10  # events
_MOST_TRIES = 200  # at a change, while another host keeps getting there first
_logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    """What all of one host's tables share."""

    storage: Storage
    space_man: AutomaticSpaceMan
    limits: Limits
    aside: Aside
    pacer: Pacer


class _Queued(NamedTuple):
    job: Job
    slow: bool
    reply: asyncio.Future[bytes]


class LiveTable:
    """`carry_out` and `send_due` start no task or timer, so a lone caller needs no event loop for them."""

    def __init__(self, services: Services, heading: Heading, state: State) -> None:
        self.id = heading.id
        self.heading = heading
        self.state = state
        self.access = load_access(heading.access)
        self.history = History(heading.id, services.storage, services.aside, lambda: self.state)
        self.screens = Screens(state, services.limits, services.pacer, services.aside)
        self.presence = Presence()
        self.rates = Rates(services.limits)
        self.used = self.caught_up = time.monotonic()
        self.gone = False
        self._services = services
        self._storage = services.storage
        self._queue: list[_Queued] = []
        self._working = False
        self._changing = asyncio.Lock()
        self._snapshot_due = False
        self._unsaved_events = 0  # stored by this host since its latest snapshot
        self._alarm: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def send(self, token_hash: str, command: Command) -> bytes:
        """A seat's command. The reply is its `Receipt`, as JSON."""
        return await self.submit(command_job(token_hash, command), is_slow(command))

    async def submit(self, job: Job, slow: bool = False) -> bytes:
        """The job's reply, once its change is durable. Raises whatever the job raised.

        Jobs that arrive while the table is busy are stored together. A `slow` one is decided aside.
        """
        reply: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._queue.append(_Queued(job, slow, reply))
        if not self._working:
            self._working = True
            self._spawn(self._work_through_queue())
        return await reply

    async def carry_out(self, jobs: Sequence[Job], slow: bool = False) -> Batch:
        """Decide, store and tell. No lock is held in the storage: whoever loses a race decides again."""
        replies: dict[bytes, bytes] = {}
        async with self._changing:
            for _ in range(_MOST_TRIES):
                batch = await self.compute(partial(self._decide, jobs, replies), slow)
                write = batch.write(self.heading)
                # A job that was refused or changed nothing may be a retry, or may rest on an old state.
                if (batch.refused or not write) and await self._learn(batch, replies):
                    continue
                if not write:
                    return batch
                if await self._storage.commit(write):
                    self._snapshot_due |= calls_for_a_snapshot(self.heading, write.heading)
                    self._unsaved_events += len(batch.events)
                    self._adopt(write.heading, batch.state, batch.access, batch.events)
                    return batch
                if not await self._learn(batch, replies):
                    raise RuntimeError("The storage refused a change that is neither late nor a repeat.")
        raise Busy("The table is too busy just now, and nothing was changed. Try again.")

    async def send_due(self) -> list[Event]:
        """Carry out every automatic command whose time has come."""
        space_man, events = self._services.space_man, []
        while (at := next_due_at(self.state, space_man)) is not None and at <= time.time():
            batch = await self.carry_out([automatic_job(space_man)], slow=True)
            batch.raise_refusal()
            events += batch.events
        return events

    async def compute(self, work: Callable[[], T], slow: bool = False) -> T:
        """Work on this table's state: aside if it is `slow` or the table is large, and otherwise at once."""
        return await self._services.aside(work) if slow or is_heavy(self.state) else work()

    async def refresh(self) -> None:
        """Catch up with whatever another host has stored."""
        heading = await self._stored_heading()
        await self._catch_up(heading.revision)

    def heard(self, revision: int) -> None:
        """A hint that the stored table has reached this revision."""
        if revision > self.heading.revision:
            self._spawn(self._catch_up(revision))

    def set_alarm(self, at_least: float = 0) -> None:
        """For the next automatic command."""
        if self._alarm:
            self._alarm.cancel()
        try:
            due_at = None if self.gone else next_due_at(self.state, self._services.space_man)
        except Exception:
            _logger.exception("Table %s: its next automatic command can't be worked out.", self.id)
            return
        if due_at is not None:
            delay = max(at_least, due_at - time.time())
            self._alarm = asyncio.get_running_loop().call_later(delay, lambda: self._spawn(self._wake()))

    def close(self) -> None:
        self.gone = True
        self.screens.close(NO_TABLE)
        if self._alarm:
            self._alarm.cancel()

    async def put_away(self) -> None:
        """Closes it, and leaves a snapshot so that it next opens with nothing to replay."""
        worth_it = not self.gone and self._unsaved_events >= _WORTH_A_SNAPSHOT
        self.close()
        if worth_it:
            with suppress(Unavailable):
                await self._save_snapshot(self.state)

    def _decide(self, jobs: Sequence[Job], replies: dict[bytes, bytes]) -> Batch:
        batch = Batch(self.state, self.access, self._services.limits, replies, self.heading.log_bytes)
        for job in jobs:
            batch.take(job)
        return batch

    async def _learn(self, batch: Batch, replies: dict[bytes, bytes]) -> bool:
        """Whether the storage held anything that the batch didn't know: changes, or its commands' replies."""
        changed = await self._read_changes()
        found = await self._storage.replies(self.id, batch.taken_as_new) if batch.taken_as_new else {}
        replies |= found
        return changed or bool(found)

    async def _read_changes(self) -> bool:
        """Whether there were any. The caller holds `_changing`."""
        heading = await self._stored_heading()
        if heading.revision == self.heading.revision:
            return False
        state, events = await self.history.since(self.state, heading.head)
        access = self.access if heading.access == self.heading.access else load_access(heading.access)
        self._adopt(heading, state, access, events)
        return True

    async def _stored_heading(self) -> Heading:
        if heading := await self._storage.heading(self.id):
            return heading
        self.close()
        raise NoTable

    async def _catch_up(self, revision: int) -> None:
        if revision > self.heading.revision:
            async with self._changing:
                if revision > self.heading.revision and not self.gone and await self._read_changes():
                    self.set_alarm()

    def _adopt(self, heading: Heading, state: State, access: Access, events: Sequence[Event]) -> None:
        before, self.caught_up = self.access, time.monotonic()
        self.heading, self.state, self.access = heading, state, access
        # In this order, so that a seat which has just been lost is told nothing more.
        if access is not before:
            self.screens.check_access(state, before, access)
        if events:
            self.screens.changed(state, events)

    async def _work_through_queue(self) -> None:
        while self._queue:
            taken, self._queue = self._queue[:_JOBS_A_BATCH], self._queue[_JOBS_A_BATCH:]
            taken = [each for each in taken if not each.reply.done()]
            results: Sequence[bytes | Exception]
            try:
                batch = await self.carry_out([each.job for each in taken], any(each.slow for each in taken))
                results = batch.results
            except Exception as error:
                if isinstance(error, Unavailable):  # the rest have waited as long, and would fare the same
                    taken, self._queue = taken + self._queue, []
                results = [error] * len(taken)
            self._follow_up()
            for each, result in zip(taken, results, strict=True):
                resolve(each.reply, result)
        self._working = False

    async def _wake(self) -> None:
        try:
            await self.send_due()
        except (Unavailable, Busy):
            self.set_alarm(at_least=1)
        else:
            self._follow_up()

    def _follow_up(self) -> None:
        self.set_alarm()
        if self._snapshot_due:
            self._snapshot_due = False
            self._spawn(self._save_snapshot(self.state))

    async def _save_snapshot(self, state: State) -> None:
        self._unsaved_events = 0
        body = await self._services.aside(partial(dump_state, state))
        await self._storage.save_snapshot(self.id, state.seq, body)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable | NoTable) and not self.gone:
            _logger.error("Table %s: work in the background failed.", self.id, exc_info=error)
