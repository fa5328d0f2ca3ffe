"""A run keeps the stories that it began with, so that no upgrade changes a game under way."""

from collections.abc import Sequence
from typing import Any

from drifting.stories import library
from drifting.stories.language.packing import packed, unpacked
from drifting.stories.language.story import SHARED, Story
from drifting.stories.language.tags import TAG_TABLE, TagTable
from drifting.stories.runtime import first_release
from drifting.table.core.state import State
from drifting.table.story.records import panel

_TAGS = packed(TAG_TABLE)


def playbill(stories: Sequence[Story], seed: int) -> dict[str, Any]:
    """Written once, as a run begins, and shown to nobody."""
    copies = {each.id: each.copy for each in (*stories, library.shipped(SHARED))}
    return {"seed": seed, "copies": copies, "tags": _TAGS}


def _playbill_at(state: State) -> dict[str, Any]:
    found: dict[str, Any] = panel(state, "playbill")
    return found if "copies" in found else first_release.playbill(found)


def stories_at(state: State) -> dict[str, Story]:
    """Slow the first time. A story that was fit to begin is finished, whatever a later check would say."""
    copies = _playbill_at(state)["copies"]
    return {
        name: library.compiled(copy, None if name == SHARED else copies[SHARED])
        for name, copy in copies.items()
    }


def tags_at(state: State) -> TagTable:
    table: TagTable = unpacked(_playbill_at(state)["tags"])
    return table
