"""Time passing: story time, and the clocks that run down."""

from dataclasses import replace

from drifting.table import health
from drifting.table.draft import Draft
from drifting.table.records import SPACE_MAN_ONLY, Clock, ClockKind, StoryTime


def pass_story_time(draft: Draft, seconds: float) -> None:
    now = draft.state.story_seconds + seconds
    draft.put(StoryTime(seconds=now))
    run_clocks(draft, "story", seconds)
    for who in list(draft.state.cast):
        actor = draft.state.cast[who]
        if actor.airless_seconds is not None and not draft.state.situation_of(who):
            health.go_without_air(draft, who, seconds)
        if actor.status == "dying" and not draft.state.situation_of(who):
            health.go_without_aid(draft, who, seconds)
        if draft.state.cast[who].status == "knocked_out" and actor.wakes_at <= now:
            health.wake(draft, who)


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
