"""Where the lab's long sums are done: off the event loop, one at a time, and never for long."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from drifting.table.refusal import Refused

PATIENCE_SECONDS = 20

T = TypeVar("T")
Check = Callable[[], None]

# One thread for all tables, so that however much is asked, the lab takes at most one core from play.
_WORKER = ThreadPoolExecutor(1, "lab")


class Superseded(Refused):
    status = 409


class TookTooLong(Refused):
    status = 503


class Bench:
    """One line of enquiry, in which only the latest question matters."""

    def __init__(self) -> None:
        self._question: object = None
        self._answer: asyncio.Future[Any] | None = None

    async def ask(self, question: object, work: Callable[[Check], T]) -> T:
        """`work` must call its argument often. A second screen with the same question shares the answer."""
        answer = self._answer
        if answer is None or question != self._question or (answer.done() and answer.exception()):
            self._question = question
            deadline = time.monotonic() + PATIENCE_SECONDS

            def check() -> None:
                if self._question is not question:
                    raise Superseded("A newer question has taken this one's place.")
                if time.monotonic() > deadline:
                    raise TookTooLong("The lab gave up on this, as it took too long. Try a smaller fight.")

            def run() -> T:
                check()
                return work(check)

            answer = self._answer = asyncio.get_running_loop().run_in_executor(_WORKER, run)
        result: T = await asyncio.shield(answer)
        return result
