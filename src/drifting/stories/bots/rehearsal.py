"""Trying a story out, for the mistakes and the excesses that show only in play."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from drifting.characters import random_crew
from drifting.errors import BadInput
from drifting.rules.house import HouseRules
from drifting.stories.bots.solo_table import MOST_CHOICES, SoloTable
from drifting.stories.language.story import Story
from drifting.stories.runtime import ideas, parties
from drifting.stories.runtime.space_man import resumed
from drifting.stories.runtime.stored_copies import stories_at
from drifting.table.core.state import State
from drifting.table.story.records import MOST_CREW
from drifting.table.story.shapes import Option, Prompt

CHOICES = 400
SECONDS = 5  # of CPU; only a story near its limits needs as long
_STOCK_CHANCE = 0.1  # that the general stock is among the ideas to be tried


def rehearse(story: Story, first_seed: int) -> None:
    """Raises `BadInput` for the first mistake."""
    deadline = time.process_time() + SECONDS
    for made, _ in enumerate(explore([story], first_seed)):
        if made >= CHOICES or time.process_time() > deadline:
            return


def explore(stories: Sequence[Story], first_seed: int) -> Iterator[SoloTable]:
    """Plays run after run, taking the option or idea that it has tried least. Yields after each choice."""
    tried, rng = Counter[str](), Random(first_seed)
    for seed in count(first_seed):
        crowd = MOST_CREW if seed % 4 == 0 and stories[0].in_scenes else 0
        table = SoloTable([random_crew(rng, HouseRules()) for _ in range(crowd)])
        table.begin(stories, seed)
        yield table
        for _ in range(MOST_CHOICES):
            if not (prompt := table.view["prompt"]):
                break
            options = [*prompt["options"], *_ideas(table.state, prompt, rng)]
            option = min(options, key=lambda each: (tried[each["label"]], rng.random()))
            tried[option["label"]] += 1
            table.choose(prompt, option, rng.choice(option["ways"]))
            yield table
        else:
            raise BadInput(f"With seed {seed} the story was not over after {MOST_CHOICES} choices.")


def _ideas(state: State, prompt: Prompt, rng: Random) -> list[Option]:
    if "scene" not in prompt:
        return []
    run = resumed(state, stories_at(state))
    parties.visit(run, prompt)
    return ideas.every_idea(run, prompt, _STOCK_CHANCE, rng)
