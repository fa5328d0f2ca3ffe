"""Looks at the tables that have a channel, claims each notice that is due in the database, and sends it.

Nothing here is on a command's way. It goes by what is stored, so it needs nobody to have a table open.
"""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec

from drifting.host.errors import Busy, NoTable, Unavailable
from drifting.notices import services
from drifting.notices.due import Notice, Progress, Timing, review
from drifting.server.database_hub import DatabaseHub
from drifting.store import channels
from drifting.store.channels import Bookmark, Channel
from drifting.store.storage import in_good_time

T = TypeVar("T")

_PATIENCE_SECONDS = 30  # with a channel
_REST_SECONDS = 300  # after a fault, so that it doesn't fill the log
_logger = logging.getLogger(__name__)
_turns: WeakValueDictionary[tuple[str, str], threading.Lock] = WeakValueDictionary()


class Notifier:
    def __init__(self, hub: DatabaseHub) -> None:
        self._hub = hub
        self._timing = Timing(hub.limits.notice_seconds)
        self._looking: dict[str, asyncio.Task[None]] = {}
        self._sending: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        watching = asyncio.create_task(self._keep_looking())
        try:
            yield
        finally:
            for task in (watching, *self._looking.values(), *self._sending):
                task.cancel()

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(self._timing.between_looks)
            try:
                due = await in_good_time(self._hub.storage.read(channels.worth_a_look, time.time()))
            except Unavailable:
                continue
            except Exception:
                _logger.exception("The tables could not be checked for notices.")
                await asyncio.sleep(_REST_SECONDS)
                continue
            if due and not services.installed():
                _logger.warning(services.NOT_INSTALLED)
                return
            for bookmark in due:
                if bookmark.table_id not in self._looking:
                    self._looking[bookmark.table_id] = asyncio.create_task(self._try_looking(bookmark))

    async def _try_looking(self, bookmark: Bookmark) -> None:
        try:
            with suppress(Unavailable, Busy, NoTable):
                await self._look(bookmark)
        except Exception:
            _logger.exception("Table %s: its notices can't be worked out.", bookmark.table_id)
            await asyncio.sleep(_REST_SECONDS)
        finally:
            del self._looking[bookmark.table_id]

    async def _look(self, before: Bookmark) -> None:
        table = await self._hub.table(before.table_id)
        await table.refresh()  # after the bookmark was read, so that the table is never the older
        state, revision = table.state, table.heading.revision
        evenings = await table.history.evenings(state.seq)
        progress = msgspec.json.decode(before.body, type=Progress)
        connected = table.presence.connected()
        found = await self._hub.aside(
            partial(review, progress, state, evenings, connected, time.time(), self._timing)
        )
        after = Bookmark(table.id, revision, found.look_again, msgspec.json.encode(found.progress))
        if after == before:
            return
        if found.notices:
            await in_background(services.load)  # first, since a stop after the claim loses the notice
        claimed = await self._hub.storage.write(channels.claim, before, after)
        for channel in claimed if found.notices else ():
            task = asyncio.create_task(deliver(self._hub, table.id, channel, found.notices))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)


def no_progress() -> bytes:
    """For a table's first channel, which has no use for the recaps of earlier evenings."""
    return msgspec.json.encode(Progress(recapped_to=time.time()))


async def deliver(hub: DatabaseHub, table: str, channel: Channel, notices: list[Notice]) -> None:
    """Sends them, and notes for the lobby whether that worked."""
    turn = _turns.setdefault((table, channel.id), threading.Lock())

    def send() -> bool:
        # A channel that never finishes its answer keeps one thread, and gets no more.
        if not turn.acquire(timeout=_PATIENCE_SECONDS):
            return False
        try:
            return services.send(channel.address.decode(), notices)
        finally:
            turn.release()

    sent = False
    with suppress(TimeoutError):
        sent = await asyncio.wait_for(in_background(send), _PATIENCE_SECONDS)
    if not sent:
        _logger.warning("Table %s: a notice did not reach its %s channel.", table, channel.service)
    if channel.failed or not sent:
        with suppress(Unavailable):
            await hub.storage.write(channels.note_outcome, table, channel.id, None if sent else time.time())


def in_background(work: Callable[[], T]) -> asyncio.Future[T]:
    """In a thread of its own. A pool's would be taken from play, and waited for when the server stops."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="notice", daemon=True).start()
    return asyncio.wrap_future(outcome)
