"""When screens are told. Views cost more than commands do, so under load they are made less often.

As a rule tables are told at once, before any newer command is read. A long queue of them is told one at a
time, between commands. If commands are queueing too, and a table's news gathers into one frame meanwhile,
the pacer rests after it, which leaves most of the time to them.
"""

import asyncio
import time
from collections.abc import Callable

_AT_ONCE = 8  # tables
_REST = 6  # times as long as it worked


class Pacer:
    def __init__(self, crowded: Callable[[], bool]) -> None:
        self._crowded = crowded
        self._waiting: dict[Callable[[], None], bool] = {}  # whether more news came while it waited

    def soon(self, tell: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._turn)
        self._waiting[tell] = tell in self._waiting

    def _turn(self) -> None:
        tell, gathered = next(iter(self._waiting.items()))
        resting = gathered and self._crowded()
        start = time.thread_time() if resting else 0
        try:
            for each in [tell] if resting or len(self._waiting) > _AT_ONCE else list(self._waiting):
                del self._waiting[each]
                each()
        finally:
            if self._waiting:
                rest = _REST * (time.thread_time() - start) if resting else 0
                asyncio.get_running_loop().call_later(rest, self._turn)
