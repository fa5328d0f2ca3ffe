"""A run keeps the stories that it began with, so that no upgrade changes a game under way."""

from collections.abc import Sequence

from msgspec import Struct, convert

from drifting.stories import library
from drifting.stories.language.story import SHARED, Story
from drifting.stories.runtime import first_release
from drifting.table.core.state import State
from drifting.table.story.records import panel


class Playbill(Struct):
    """Written once, as a run begins, and shown to nobody."""

    seed: int
    copies: dict[str, str]  # each story, packed, and then the shared pool


def playbill(stories: Sequence[Story], seed: int) -> Playbill:
    assert stories[0].shared
    return Playbill(seed, {each.id: each.copy for each in (*stories, stories[0].shared)})


def playbill_at(state: State) -> Playbill:
    stored = panel(state, "playbill")
    return convert(stored if "copies" in stored else first_release.playbill(stored), Playbill)


def stories_at(state: State) -> dict[str, Story]:
    """Slow the first time. A story that was fit to begin is finished, whatever a later check would say."""
    copies = playbill_at(state).copies
    return {
        name: library.compiled(copy, None if name == SHARED else copies[SHARED])
        for name, copy in copies.items()
    }
