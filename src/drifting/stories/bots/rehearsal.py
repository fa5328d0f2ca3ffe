"""A short try-out of a story, for the mistakes and the excesses that show only in play."""

import time
from collections import Counter
from itertools import count
from random import Random

from drifting.stories.bots.solo_table import SoloTable
from drifting.stories.language.story import Story

CHOICES = 400
SECONDS = 5  # of CPU; only a story near its limits needs as long


def rehearse(story: Story, first_seed: int) -> None:
    """Always takes the option that it has tried least. Raises `BadInput` for the first mistake."""
    tried, rng, deadline = Counter[str](), Random(first_seed), time.process_time() + SECONDS
    for seed in count(first_seed):
        sitting = SoloTable()
        sitting.begin([story], seed)
        while prompt := sitting.view["prompt"]:
            if tried.total() >= CHOICES or time.process_time() > deadline:
                return
            option = min(prompt["options"], key=lambda each: (tried[each["label"]], rng.random()))
            tried[option["label"]] += 1
            sitting.choose(prompt, option, rng.choice(option["ways"]))
