"""When screens are told. Views cost more than commands do, so under load they are made less often.

One table is told at each turn of the event loop. On a quiet server that is at once. On a busy one the turns
are long, and a table's commands gather into one frame; but none waits for longer than `LONGEST_WAIT`.
"""

import asyncio
import time
from collections.abc import Callable

LONGEST_WAIT = 0.25


class Teller:
    def __init__(self) -> None:
        self._waiting_since: dict[Callable[[], None], float] = {}

    def soon(self, tell: Callable[[], None]) -> None:
        if not self._waiting_since:
            asyncio.get_running_loop().call_soon(self._turn)
        self._waiting_since.setdefault(tell, time.monotonic())

    def _turn(self) -> None:
        long_ago = time.monotonic() - LONGEST_WAIT
        for place, (tell, since) in enumerate(list(self._waiting_since.items())):
            if place and since > long_ago:
                asyncio.get_running_loop().call_soon(self._turn)
                return
            del self._waiting_since[tell]
            tell()
