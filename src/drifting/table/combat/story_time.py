"""Story time passing, and what it does to clocks and to people."""

from drifting.table.combat import health
from drifting.table.core import clocks
from drifting.table.core.draft import Draft
from drifting.table.core.records import StoryTime


def pass_story_time(draft: Draft, seconds: float) -> None:
    now = draft.state.story_seconds + seconds
    draft.put(StoryTime(seconds=now))
    clocks.run_clocks(draft, "story", seconds)
    for who in list(draft.state.cast):
        actor = draft.state.cast[who]
        if actor.airless_seconds is not None and not draft.state.situation_of(who):
            health.go_without_air(draft, who, seconds)
        if actor.status == "dying" and not draft.state.situation_of(who):
            health.go_without_aid(draft, who, seconds)
        if draft.state.cast[who].status == "knocked_out" and actor.wakes_at <= now:
            health.wake(draft, who)
