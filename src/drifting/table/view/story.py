"""The story, as one seat sees it. Only the panels named here leave the table."""

from drifting.table.core.state import State
from drifting.table.story.commands import IMPROVISED_EDGE, ORACLE_TIME
from drifting.table.story.records import Panel, panel
from drifting.table.story.shapes import Evidence, StoryView
from drifting.table.story.voting import asides, prompt_for, settles_at, votes_on


def _evidence(state: State) -> list[Evidence]:
    return panel(state, "evidence") or []


def has_secrets(state: State) -> bool:
    """Whether two seats may see different things."""
    return bool(asides(state)) or any("seats" in each for each in _evidence(state))


def story_view(state: State, seat: str) -> StoryView | None:
    panels = state.of(Panel)
    if "billing" not in panels or panels["billing"].data is None:
        return None
    prompt = prompt_for(state, seat)
    votes = votes_on(state, prompt) if prompt else []
    deadline = prompt and settles_at(state, prompt)
    if prompt and "apart" in prompt and deadline is None:
        deadline = settles_at(state, panels["prompt"].data)  # the others have asked to go on
    return StoryView(
        billing=panels["billing"].data,
        clock=panels["clock"].data,
        meters=panels["meters"].data,
        items=panels["items"].data,
        decks=panels["decks"].data,
        whereabouts=panels["whereabouts"].data,
        people=panels["people"].data,
        cases=[each for each in panels["cases"].data if not each.get("unopened")],
        evidence=[each for each in _evidence(state) if seat in each.get("seats", (seat,))],
        roles=panel(state, "roles") or [],
        traits=panels["traits"].data,
        journal=panels["journal"].data,
        prompt=prompt,
        votes=[{"seat": each.id, "option": each.option, "way": each.way} for each in votes],
        settles_at=deadline,
        ending=panels["ending"].data,
        help_bonus=IMPROVISED_EDGE["success"],
        oracle_time=ORACLE_TIME,
    )
