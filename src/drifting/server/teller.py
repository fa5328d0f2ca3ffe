"""When screens are told. Views cost more than commands do, so under load they are made less often.

Tables are told in turn, and as a rule at once. Only while commands are queueing does the teller rest between
tables, which leaves most of the time to them, and lets each table's news gather into one frame.
"""

import asyncio
import time
from collections.abc import Callable

_REST = 6  # times as long as it worked


class Teller:
    def __init__(self, crowded: Callable[[], bool]) -> None:
        self._crowded = crowded
        self._waiting: dict[Callable[[], None], None] = {}

    def soon(self, tell: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._turn)
        self._waiting[tell] = None

    def _turn(self) -> None:
        start, tell = time.thread_time(), next(iter(self._waiting))
        del self._waiting[tell]
        try:
            tell()
        finally:
            if self._waiting:
                rest = _REST * (time.thread_time() - start) if self._crowded() else 0
                asyncio.get_running_loop().call_later(rest, self._turn)
