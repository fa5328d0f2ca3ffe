"""When Python looks for garbage. Everything stops meanwhile, for longer the more there is to look through."""

import asyncio
import gc
import time
from collections.abc import Callable

QUIET_SECONDS = 60
LONGEST_GAP_SECONDS = 3600
_NEVER = 2**31 - 1


def is_time_for_all(now: float, last_played: float, last_collected: float) -> bool:
    """Old objects include every table and map, so they wait for a lull in play."""
    gap = now - last_collected
    return gap > LONGEST_GAP_SECONDS or (gap > 5 * QUIET_SECONDS and now - last_played > QUIET_SECONDS)


def collect_between_commands(last_played: Callable[[], float]) -> None:
    """Call it once the server has started."""
    loop, last_collected = asyncio.get_running_loop(), time.time()

    def collect_young() -> None:
        # Python waits for a net gain in objects, and play frees about as many as it makes.
        # With 40 tables in play, the longest stop is 8 ms with this and 60 to 90 ms without.
        gc.collect(1)
        loop.call_later(0.1, collect_young)

    def collect_all_if_quiet() -> None:
        nonlocal last_collected
        if is_time_for_all(time.time(), last_played(), last_collected):
            gc.collect()
            last_collected = time.time()
        loop.call_later(QUIET_SECONDS / 4, collect_all_if_quiet)

    gc.freeze()  # so that none looks through the program itself: 60 ms against 150, with 20 tables in play
    gc.set_threshold(10_000, 2, _NEVER)
    collect_young()
    collect_all_if_quiet()
