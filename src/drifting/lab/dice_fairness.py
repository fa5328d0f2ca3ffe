"""Whether a table's dice look fair, judged on the dice that one seat was allowed to see."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from drifting.lab.verdict import how_often
from drifting.rules.rolls import FACES
from drifting.table.core.events import Event, Rolled
from drifting.table.core.records import Seat
from drifting.table.view.log import lines_of

ENOUGH_DICE = 40
_FAIR_TABLES = 4000


class Face(NamedTuple):
    die: int
    typed: bool


@dataclass(frozen=True)
class DicePlot:
    """`counts` is by face, from 1. A fair die keeps a face between `low` and `high` 19 times in 20."""

    dice: int
    counts: tuple[int, ...]
    low: int
    high: int
    words: str


@dataclass(frozen=True)
class Fairness:
    """The dice that the program threw, and the real ones that people typed in."""

    thrown: DicePlot
    typed: DicePlot


def faces_seen(events: Iterable[Event], seat: Seat) -> Counter[Face]:
    """A die counts once, when first thrown. Leaving out undone ones would favour the luck that was kept."""
    faces: Counter[Face] = Counter()
    for event in events:
        decided_again = event.play and (event.play.first or event.play.amendments)
        if event.kind == "play" and not decided_again:
            for line in lines_of(tuple(each for each in event.facts if isinstance(each, Rolled)), seat):
                if (roll := line["roll"]) and roll["die"]:
                    faces[Face(roll["die"], roll["typed"])] += 1
    return faces


def _words(dice: int, as_uneven: float) -> str:
    if dice < ENOUGH_DICE:
        return f"Too few to judge: it takes {ENOUGH_DICE} dice."
    opinion = "Nothing odd" if as_uneven >= 0.05 else "A little odd" if as_uneven >= 0.005 else "Suspicious"
    return f"{opinion}: a fair die would look at least this uneven {how_often(as_uneven)}."


def plot(counts: list[int]) -> DicePlot:
    """Pearson's chi-squared test, against simulated fair dice so that it holds for small counts too."""
    dice = sum(counts)
    fair = np.random.default_rng(0).multinomial(dice, [1 / len(FACES)] * len(FACES), _FAIR_TABLES)
    # With the number of dice fixed, chi-squared rises with the sum of the squared counts.
    as_uneven = np.count_nonzero((fair**2).sum(axis=1) >= sum(count**2 for count in counts))
    low, high = np.quantile(fair, [0.025, 0.975], method="nearest").tolist()
    return DicePlot(dice, tuple(counts), low, high, _words(dice, int(as_uneven + 1) / (_FAIR_TABLES + 2)))


def fairness_of(faces: Counter[Face]) -> Fairness:
    return Fairness(*(plot([faces[Face(die, typed)] for die in FACES]) for typed in (False, True)))
