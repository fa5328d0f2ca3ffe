"""What the first screen shows before the engine has started, worked out by the engine's own code."""

from random import Random
from typing import Any

from drifting.server.routes.stories import SEEDS, Bookshelf
from drifting.stories import library
from drifting.stories.bots.solo_table import SoloTable
from drifting.stories.language.run import living_crew
from drifting.stories.language.story import VOYAGE

_CREWS_EACH = 8
_SHOWN = {"name", "portrait", "face", "specialties", "flaws", "background"}


def contents() -> dict[str, Any]:
    shelf = Bookshelf(stories=library.shelf(), most_mixed=library.MOST_MIXED)
    crews = {
        story: [_opening(story, seed) for seed in Random(story).sample(range(SEEDS), _CREWS_EACH)]
        for story in (*library.story_ids(), VOYAGE)
    }
    return {"shelf": shelf.model_dump(), "crews": crews}


def _opening(story: str, seed: int) -> dict[str, Any]:
    table = SoloTable()
    if story == VOYAGE:
        table.launch(seed)
    else:
        table.begin([story], seed)
    sheets = (table.state.sheet(each.id) for each in living_crew(table.state))
    return {"seed": seed, "crew": [each.model_dump(mode="json", include=_SHOWN) for each in sheets]}
