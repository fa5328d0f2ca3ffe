"""Running counts over any number of fights, in a fixed amount of memory."""

from collections import Counter
from typing import Protocol

import numpy as np

from drifting.odds.lookup_tables import Flags, Ints


class Tally:
    def __init__(self, crew: int) -> None:
        self.fights = self.crew_wins = self.baddie_wins = self.any_down = self.any_dead = 0
        self.down = np.zeros(crew, np.int64)
        self.dead = np.zeros(crew, np.int64)
        self.rounds: Counter[int] = Counter()

    def add(self, times: Ints, crew_up: Flags, baddies_up: Flags, down: Flags, dead: Flags) -> None:
        """Count endings that each happened so many `times`. `down` and `dead` have a row a Crew Member."""
        self.fights += int(times.sum())
        self.crew_wins += int(times @ ~baddies_up)
        self.baddie_wins += int(times @ ~crew_up)
        self.any_down += int(times @ down.any(axis=0))
        self.any_dead += int(times @ dead.any(axis=0))
        self.down += down @ times
        self.dead += dead @ times


class Batch(Protocol):
    """Many copies of one fight, played side by side under one tactic."""

    def __len__(self) -> int:
        """How many fights it still holds."""

    def play_round(self, watch_for_stalemate: bool) -> Flags | None:
        """If watching, return the fights in which something could have changed."""

    def going(self) -> Flags:
        """The fights in which both sides still have someone up."""

    def retire(self, done: Flags, tally: Tally) -> None:
        """Count these fights as they stand, and drop them."""
