"""How much each address may ask: so many a second, and several seconds' worth in a burst."""

import time

from drifting.host.rates import BURST_SECONDS

_MOST_ADDRESSES = 50_000


class Allowances:
    def __init__(self, rate: int, burst_seconds: float = BURST_SECONDS) -> None:
        self._rate = rate
        self._burst_seconds = burst_seconds
        self._busy_until: dict[str, float] = {}  # the longest unused first

    def overdrawn_seconds(self, address: str) -> float:
        """How long it is until this address may ask again."""
        return max(0, self._busy_until.get(address, 0) - time.monotonic() - self._burst_seconds)

    def spend(self, address: str, cost: float = 1) -> None:
        self._busy_until[address] = (
            max(time.monotonic(), self._busy_until.pop(address, 0)) + cost / self._rate
        )
        if len(self._busy_until) > _MOST_ADDRESSES:
            self._busy_until = dict(list(self._busy_until.items())[_MOST_ADDRESSES // 2 :])
