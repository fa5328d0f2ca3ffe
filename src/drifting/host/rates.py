"""How fast each seat of a table may ask: so many a second, and several seconds' worth in a burst."""

import time
from typing import Literal

from drifting.host.limits import Limits, PastLimit
from drifting.table.core.records import Seat

BURST_SECONDS = 15


class Rates:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._busy_until: dict[tuple[str, str], float] = {}

    def spend(self, seat: Seat, limit: Literal["player_rate", "read_rate"], cost: float = 1) -> None:
        name = "space_man_rate" if seat.is_space_man else limit
        now = time.monotonic()
        seconds = min(cost / getattr(self._limits, name), BURST_SECONDS)
        until = max(now, self._busy_until.get((seat.id, name), now)) + seconds
        if until > now + BURST_SECONDS:
            raise PastLimit("That is too many requests at once; wait a moment.", name, 429)
        self._busy_until[seat.id, name] = until
