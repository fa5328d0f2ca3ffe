"""The story, as every seat sees it. Only the panels named here leave the table."""

from drifting.table.core.state import State
from drifting.table.story.commands import IMPROVISED_EDGE, ORACLE_TIME
from drifting.table.story.records import Panel, Vote
from drifting.table.story.shapes import StoryView
from drifting.table.story.voting import settles_at


def story_view(state: State) -> StoryView | None:
    panels = state.of(Panel)
    if "billing" not in panels or panels["billing"].data is None:
        return None
    return StoryView(
        billing=panels["billing"].data,
        clock=panels["clock"].data,
        meters=panels["meters"].data,
        items=panels["items"].data,
        decks=panels["decks"].data,
        whereabouts=panels["whereabouts"].data,
        people=panels["people"].data,
        cases=panels["cases"].data,
        traits=panels["traits"].data,
        journal=panels["journal"].data,
        prompt=panels["prompt"].data,
        votes=[{"seat": each.id, "option": each.option, "way": each.way} for each in state.of(Vote).values()],
        settles_at=settles_at(state),
        ending=panels["ending"].data,
        help_bonus=IMPROVISED_EDGE["success"],
        oracle_time=ORACLE_TIME,
    )
