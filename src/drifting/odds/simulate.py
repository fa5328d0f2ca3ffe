"""Playing one fight very many times over, and summing up how it went."""

import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import get_args

import numpy as np

from drifting.errors import BadInput
from drifting.odds.brawl_tactic import BrawlPlan
from drifting.odds.fight import MOST_FIGHTS, MOST_ROUNDS, Fight, Tactic
from drifting.odds.sensible_tactic import SensiblePlan
from drifting.odds.tally import Batch, Tally

_ALWAYS_LEFT_OUT = (
    "maps, range and cover",
    "Specialties and Flaws",
    "surprise",
    "grabs, trips, shoves, disarms and Manoeuvres",
    "swaps, knock-outs, biscuits and vacuum",
)
LEFT_OUT: dict[Tactic, tuple[str, ...]] = {
    "sensible": (*_ALWAYS_LEFT_OUT, "crew who run or surrender", "First Aid among baddies"),
    "brawl": (*_ALWAYS_LEFT_OUT, "kicks and shots", "running away", "First Aid, so whoever goes down dies"),
}
MOST_ENDLESS_FIGHTS = 10_000
"""A fight that never ends is played no more often than this, however many were asked for."""
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


@dataclass(frozen=True)
class Risk:
    """One Crew Member's chances of dropping to 0 Health at least once, and of dying."""

    id: str | None
    name: str
    down: float
    dies: float


@dataclass(frozen=True)
class Outlook:
    """How a fight tends to go. Every chance is a share of `fights`."""

    fights: int
    tactic: Tactic
    seed: int
    crew_win: float
    interval: tuple[float, float]
    """The 95% Wilson interval of `crew_win`."""
    baddies_win: float
    unfinished: float
    """Fights in which nobody could be hurt any more, or that outlasted the limit on rounds."""
    someone_down: float
    someone_dies: float
    crew: tuple[Risk, ...]
    rounds: Mapping[int, float]
    """The share of fights that ended in each round."""
    left_out: tuple[str, ...]
    seconds: float

    def rounds_by(self, share: float) -> int | None:
        """The round by which this share of the finished fights is over."""
        left = share * sum(self.rounds.values())
        for number, ended in self.rounds.items():
            left -= ended
            if left <= 1e-12:
                return number
        return None


def wilson_interval(wins: int, fights: int) -> tuple[float, float]:
    centre = (wins + _Z**2 / 2) / (fights + _Z**2)
    half = _Z * sqrt(wins * (fights - wins) / fights + _Z**2 / 4) / (fights + _Z**2)
    share = wins / fights  # rounding must not push the share itself, or 0 or 1, outside
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))


def _play_out(batch: Batch, tally: Tally, most_rounds: int) -> Iterator[None]:
    """Plays until every fight is over. It yields after each round, so that the caller can report or stop."""
    could_change_before = None
    ended = 1
    for number in range(1, most_rounds + 1):
        # Looking for stalemates is slow, so it waits until fights stop ending or have gone on long.
        could_change = batch.play_round(watch_for_stalemate=number > 20 or (number > 4 and not ended))
        going = batch.going()
        ended = len(batch) - int(np.count_nonzero(going))
        tally.rounds[number] += ended
        if could_change is not None and could_change_before is not None:
            # The first harmless round may still be building pile-on. After a second, every round is the same.
            going &= could_change | could_change_before
        if number == most_rounds:
            going[:] = False
        could_change_before = None if could_change is None else could_change[going]
        if not going.all():
            batch.retire(~going, tally)
        yield
        if not len(batch):
            return


def _ever_ends(plan: BrawlPlan | SensiblePlan, rng: np.random.Generator, most_rounds: int) -> bool:
    """Whether either side wins any of a few trial fights."""
    tally = Tally(len(plan.fight.side("crew")))
    return any(
        tally.crew_wins + tally.baddie_wins for _ in _play_out(plan.batch(500, rng), tally, most_rounds)
    )


def simulate(
    fight: Fight,
    fights: int,
    *,
    tactic: Tactic = "sensible",
    seed: int | None = None,
    most_rounds: int = MOST_ROUNDS,
    progress: Callable[[int], None] = lambda _: None,
) -> Outlook:
    """`progress` is told often how many fights are done. It may raise to stop the run."""
    if not 1 <= fights <= MOST_FIGHTS:
        raise BadInput(f"The number of fights is {fights:,}. Ask for 1 to {MOST_FIGHTS:,}.")
    if tactic not in get_args(Tactic):
        raise BadInput(f"There is no tactic '{tactic}'. Choose {' or '.join(get_args(Tactic))}.")
    seed = secrets.randbits(32) if seed is None else seed
    rng = np.random.Generator(np.random.SFC64([abs(seed), seed < 0]))
    plan = BrawlPlan(fight) if tactic == "brawl" else SensiblePlan(fight, lambda: progress(0))
    if fights > MOST_ENDLESS_FIGHTS and not _ever_ends(plan, rng, most_rounds):
        fights = MOST_ENDLESS_FIGHTS
    crew = [fight.cast[each] for each in fight.side("crew")]
    tally = Tally(len(crew))
    started = time.perf_counter()
    while tally.fights < fights:
        for _ in _play_out(plan.batch(min(plan.BATCH, fights - tally.fights), rng), tally, most_rounds):
            progress(tally.fights)
    return Outlook(
        fights=fights,
        tactic=tactic,
        seed=seed,
        crew_win=tally.crew_wins / fights,
        interval=wilson_interval(tally.crew_wins, fights),
        baddies_win=tally.baddie_wins / fights,
        unfinished=(fights - tally.crew_wins - tally.baddie_wins) / fights,
        someone_down=tally.any_down / fights,
        someone_dies=tally.any_dead / fights,
        crew=tuple(
            Risk(each.character.id, each.character.name, int(down) / fights, int(dead) / fights)
            for each, down, dead in zip(crew, tally.down, tally.dead, strict=True)
            if each.state != "dead"
        ),
        rounds={number: ended / fights for number, ended in sorted(tally.rounds.items()) if ended},
        left_out=LEFT_OUT[tactic],
        seconds=time.perf_counter() - started,
    )
