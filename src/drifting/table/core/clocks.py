"""Clocks running down, and ringing."""

from dataclasses import replace

from drifting.table.core.draft import Draft
from drifting.table.core.records import SPACE_MAN_ONLY, Clock, ClockKind


def run_clocks(draft: Draft, kind: ClockKind, amount: float) -> None:
    for clock in list(draft.state.of(Clock).values()):
        if clock.kind == kind and clock.value > 0 and clock.rate:
            # Rounded, so that ten steps of a tenth reach nought.
            wind(draft, clock, round(clock.value - amount * clock.rate, 6))


def wind(draft: Draft, clock: Clock, value: float) -> None:
    """Sets what is left, and rings the clock if that runs it out."""
    draft.put(replace(clock, value=max(0, value), since=draft.now if clock.kind == "real" else 0))
    if value <= 0 < clock.value:
        tell_of(draft, "clock_rang", clock)


def tell_of(draft: Draft, what: str, clock: Clock) -> None:
    draft.tell(what, text=clock.name, audience=SPACE_MAN_ONLY if clock.secret else None)
