"""For slow work on what is in memory, such as a table's state.

A thread shares Python's lock with the event loop. Python code hands the lock over within a millisecond, but
one call into C keeps it until it returns. Split a large call into small ones, or use `processes`.
"""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from drifting.host.errors import Busy
from drifting.late_files import with_files

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 15
NO_TABLE = ""  # in place of a table's id, for work that belongs to none
IN_A_BROWSER = sys.platform == "emscripten"  # which has neither threads nor processes

_THREADS = ThreadPoolExecutor(64, "aside")  # far more than one table can take


@dataclass
class _Queue:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    since: float = 0  # when the work that has the turn began


_queues: WeakValueDictionary[tuple[str, str], _Queue] = WeakValueDictionary()


def _start(work: Callable[[], T]) -> asyncio.Future[T]:
    if IN_A_BROWSER:
        return asyncio.create_task(with_files(work))
    return asyncio.get_running_loop().run_in_executor(_THREADS, work)


async def run(work: Callable[[], T], /) -> T:
    """At once. It is for a caller with a queue of its own, as a live table has."""
    return await _start(work)


async def in_thread(table: str, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """However long it takes, only calls of the same function for the same table wait for it."""
    return await in_turn(table, work.__qualname__, partial(work, *args, **kwargs))


async def in_turn(table: str, kind: str, work: Callable[[], T], patience: float | None = None) -> T:
    """Each table has a queue for each kind of work. Raises `Busy` if its turn is too long in coming."""
    queue = _queues.setdefault((table, kind), _Queue())
    spent = time.monotonic() - queue.since if queue.turn.locked() else 0
    try:
        async with asyncio.timeout((patience or PATIENCE_SECONDS) - spent):
            await queue.turn.acquire()
    except TimeoutError:
        raise Busy("An earlier request of this kind is still being worked on. Try again later.") from None
    queue.since = time.monotonic()
    running = _start(work)
    # A thread can't be stopped, so it keeps its turn even if whoever asked has gone.
    running.add_done_callback(lambda _: queue.turn.release())
    return await asyncio.shield(running)
