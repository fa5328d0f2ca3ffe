"""Where the lab's long sums are done: off the event loop, only while someone waits, and never for long."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from drifting.table.core.refusal import Refused

PATIENCE_SECONDS = 20

T = TypeVar("T")
Check = Callable[[], None]

# Few, so that the lab leaves time for play. A table uses one at a time, so it can't shut the others out.
_WORKERS = ThreadPoolExecutor(2, "lab")


class Superseded(Refused):
    status = 409


class TookTooLong(Refused):
    status = 503


@dataclass
class _Enquiry:
    question: object
    answer: asyncio.Task[Any] = field(init=False)
    askers: int = 0


class Bench:
    """A series of questions, of which only the latest is answered. Benches may share a `turn`."""

    def __init__(self, turn: asyncio.Lock | None = None) -> None:
        self._turn = turn or asyncio.Lock()
        self._latest: _Enquiry | None = None

    async def ask(self, question: object, work: Callable[[Check], T]) -> T:
        """`work` must call its argument often. A second screen with the same question shares the answer."""
        enquiry = self._latest
        if (
            enquiry is None
            or question != enquiry.question
            or (enquiry.answer.done() and enquiry.answer.exception())
        ):
            enquiry = self._latest = _Enquiry(question)
            enquiry.answer = asyncio.create_task(self._answer(enquiry, work))
        enquiry.askers += 1
        try:
            result: T = await asyncio.shield(enquiry.answer)
            return result
        finally:
            enquiry.askers -= 1
            if not enquiry.askers and enquiry.answer.cancel() and self._latest is enquiry:
                self._latest = None  # which stops the work at its next check

    async def _answer(self, enquiry: _Enquiry, work: Callable[[Check], T]) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS

        def check() -> None:
            if self._latest is not enquiry:
                raise Superseded("A newer question has taken this one's place.")
            if time.monotonic() > deadline:
                raise TookTooLong("The lab gave up on this, as it took too long. Try a smaller fight.")

        def run() -> T:
            check()
            return work(check)

        async with self._turn:
            return await asyncio.get_running_loop().run_in_executor(_WORKERS, run)
