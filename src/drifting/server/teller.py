"""When screens are told. Views cost more than commands do, so under load they are made less often.

As a rule every table is told at once, before any newer command is read. While commands are queueing, tables
are told one at a time between them. If their news is gathering meanwhile, so that one frame serves several
commands, the teller also rests between tables, which leaves most of the time to commands.
"""

import asyncio
import time
from collections.abc import Callable

_REST = 6  # times as long as it worked


class Teller:
    def __init__(self, crowded: Callable[[], bool]) -> None:
        self._crowded = crowded
        self._waiting: dict[Callable[[], None], bool] = {}  # whether more news came while it waited

    def soon(self, tell: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._turn)
        self._waiting[tell] = tell in self._waiting

    def _turn(self) -> None:
        crowded, rest = self._crowded(), 0.0
        try:
            for tell in [next(iter(self._waiting))] if crowded else list(self._waiting):
                gathered, start = self._waiting.pop(tell), time.thread_time()
                tell()
                rest = _REST * (time.thread_time() - start) if crowded and gathered else 0
        finally:
            if self._waiting:
                asyncio.get_running_loop().call_later(rest, self._turn)
