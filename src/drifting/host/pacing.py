"""When screens are told. Views cost more than commands do, so under load they are made less often.

As a rule tables are told at once. A long queue of them may be told one at a time, between commands, so that a
table's news gathers into one frame. That doubles the peak for senders who don't wait for their screens, and
costs a third more CPU where they do. So it is tried briefly, and goes on only while news does gather.
"""

import asyncio
import time
from collections.abc import Callable

_AT_ONCE = 8  # tables
_REST = 6  # times as long as it worked, which leaves most of the time to queueing commands
_TRIAL_SECONDS = 0.1
_SECONDS_BETWEEN_TRIALS = 1.5


class Pacer:
    def __init__(self, crowded: Callable[[], bool]) -> None:
        self._crowded = crowded
        self._waiting: dict[Callable[[], None], bool] = {}  # whether more news came while it waited
        self._paced_until = self._next_trial = 0.0

    def soon(self, tell: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._turn)
        self._waiting[tell] = gathered = tell in self._waiting
        if gathered:
            self._paced_until = time.monotonic() + _SECONDS_BETWEEN_TRIALS

    def _one_at_a_time(self) -> bool:
        if len(self._waiting) <= _AT_ONCE:
            return False
        now = time.monotonic()
        if now > self._next_trial:
            self._next_trial = now + _SECONDS_BETWEEN_TRIALS
            self._paced_until = max(self._paced_until, now + _TRIAL_SECONDS)
        return now < self._paced_until

    def _turn(self) -> None:
        tell, gathered = next(iter(self._waiting.items()))
        resting = gathered and self._crowded()
        start = time.thread_time() if resting else 0
        try:
            for each in [tell] if resting or self._one_at_a_time() else list(self._waiting):
                del self._waiting[each]
                each()
        finally:
            if self._waiting:
                rest = _REST * (time.thread_time() - start) if resting else 0
                asyncio.get_running_loop().call_later(rest, self._turn)
