"""The exact odds as the plain numbers that a view shows."""

from collections.abc import Sequence
from functools import lru_cache

from typing_extensions import TypedDict

from drifting.odds import exact
from drifting.rules import rolls
from drifting.rules.house import HouseRules
from drifting.rules.rolls import FACES, Need


class LevelOdds(TypedDict):
    super: float
    success: float
    fail: float
    booboo: float


MOST_OPPONENTS = 6  # past this the exact chance under reroll rules takes too long to work out


@lru_cache(maxsize=512)
def level_odds(total: int) -> LevelOdds:
    odds = exact.level_odds(total)
    return LevelOdds(
        super=float(odds["super"]),
        success=float(odds["success"]),
        fail=float(odds["fail"]),
        booboo=float(odds["booboo"]),
    )


@lru_cache(maxsize=512)
def to_succeed(total: int) -> float:
    return round(float(exact.success_chance(exact.level_odds(total))), 4)


@lru_cache(maxsize=8192)
def to_beat(total: int, other: int | None, house: HouseRules) -> float:
    """`other` is None where nobody defends."""
    chance = (
        exact.undefended_odds(total, house) if other is None else exact.versus_odds(total, other, house).win
    )
    return round(float(chance), 4)


@lru_cache(maxsize=1024)
def _beats_all(total: int, others: tuple[int, ...], house: HouseRules) -> float:
    """A5, the chance to Withdraw: one die must beat every opponent's. A reroll is against the undecided."""
    if len(others) <= 1:
        return to_beat(total, others[0], house) if others else 1
    # For each set of opponents, the chance of beating all the rest and rolling again against just those.
    undecided: dict[tuple[int, ...], float] = {}
    for die in FACES:
        ways: dict[tuple[int, ...], float] = {(): 1 / len(FACES)}
        for other in others:
            verdicts = [rolls.versus(die, total, face, other, house) for face in FACES]
            won, again = (verdicts.count(verdict) / len(FACES) for verdict in ("win", "reroll"))
            grown: dict[tuple[int, ...], float] = {}
            for left, chance in ways.items():
                for key, share in ((left, won), ((*left, other), again)):
                    if share:
                        grown[key] = grown.get(key, 0) + chance * share
            ways = grown
        for left, chance in ways.items():
            undecided[left] = undecided.get(left, 0) + chance
    outright, all_again = undecided.pop((), 0), undecided.pop(others, 0)
    later = sum(chance * _beats_all(total, left, house) for left, chance in undecided.items())
    return round((outright + later) / (1 - all_again), 4)


def to_beat_all(total: int, others: Sequence[int], house: HouseRules) -> float | None:
    return _beats_all(total, tuple(sorted(others)), house) if len(others) <= MOST_OPPONENTS else None


def team_succeeds(totals: Sequence[int], need: Need) -> float:
    return round(float(exact.success_chance(exact.team_odds(totals, need))), 4)
