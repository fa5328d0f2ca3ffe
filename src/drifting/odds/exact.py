"""The exact chances of one roll: alone, against someone, or as a team."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from drifting.rules.combat import hits_undefended
from drifting.rules.harm import after_armour, bonus_damage
from drifting.rules.house import HouseRules
from drifting.rules.rolls import FACES, LEVELS, Level, Need, Verdict, level, succeeded, team_level, versus


class VersusOdds(NamedTuple):
    win: Fraction
    lose: Fraction
    nobody: Fraction


class Band(NamedTuple):
    """The neighbouring faces of a die that give one level."""

    level: Level
    low: int
    high: int


def bands(total: int) -> list[Band]:
    runs = ((result, list(faces)) for result, faces in groupby(FACES, lambda die: level(die, total)))
    return [Band(result, faces[0], faces[-1]) for result, faces in runs]


def level_odds(total: int) -> Mapping[Level, Fraction]:
    """The chance of each of the four levels, best first."""
    faces = Counter(level(die, total) for die in FACES)
    return {result: Fraction(faces[result], len(FACES)) for result in LEVELS}


def biscuit_odds(total: int) -> Mapping[Level, Fraction]:
    """`level_odds` for someone who spends a biscuit on a new die if the first one fails."""
    odds = level_odds(total)
    failure = sum(chance for result, chance in odds.items() if not succeeded(result))
    return {result: chance * (succeeded(result) + failure) for result, chance in odds.items()}


def _orderings(mine: Band, theirs: Band) -> Iterator[tuple[int, int, int]]:
    """For my die higher, equal and lower: how many throws are like that, and the dice of one of them."""
    low, high = max(mine.low, theirs.low), min(mine.high, theirs.high)
    size, other_size = mine.high - mine.low + 1, theirs.high - theirs.low + 1
    equal = max(0, high - low + 1)
    above_them_all = max(0, mine.high - max(theirs.high, mine.low - 1))
    higher = above_them_all * other_size + equal * (low + high - 2 * theirs.low) // 2
    lower = size * other_size - higher - equal
    if higher:
        yield higher, mine.high, theirs.low
    if equal:
        yield equal, low, low
    if lower:
        yield lower, mine.low, theirs.high


def clashes(total: int, other: int, house: HouseRules) -> Iterator[tuple[int, Verdict, Level, Level]]:
    """The throws of a Versus roll that stand, in groups: how many, the verdict, and both levels.

    R6 looks only at the levels and at which die is higher, so one throw speaks for its whole group.
    """
    other_bands = bands(other)
    for mine in bands(total):
        for theirs in other_bands:
            for throws, die, other_die in _orderings(mine, theirs):
                verdict = versus(die, total, other_die, other, house)
                if verdict != "reroll":
                    yield throws, verdict, mine.level, theirs.level


def versus_odds(total: int, other: int, house: HouseRules) -> VersusOdds:
    """Who wins a Versus roll, once any rerolls are over."""
    counts = {"win": 0, "lose": 0, "nobody": 0}
    for throws, verdict, _, _ in clashes(total, other, house):
        counts[verdict] += throws
    standing = sum(counts.values())
    return VersusOdds(*(Fraction(count, standing) for count in counts.values()))


def undefended_odds(total: int, house: HouseRules) -> Fraction:
    """The chance to hit someone who doesn't defend."""
    return Fraction(sum(hits_undefended(level(die, total), house) for die in FACES), len(FACES))


def team_odds(totals: Sequence[int], need: Need) -> Mapping[Level, Fraction]:
    """The chance of each level for a team, whose totals already hold the team's bonus."""
    # R5 looks only at which levels turned up, so there are at most fifteen cases however big the team.
    throws: Counter[frozenset[Level]] = Counter({frozenset(): 1})
    for total in totals:
        before, throws = throws, Counter()
        for band in bands(total):
            for seen, count in before.items():
                throws[seen | {band.level}] += count * (band.high - band.low + 1)
    counts: Counter[Level] = Counter()
    for seen, count in throws.items():
        counts[team_level(list(seen), need)] += count
    return {result: Fraction(counts[result], throws.total()) for result in LEVELS}


def bonus_counts(total: int, defence: int | None, house: HouseRules) -> Counter[int | None]:
    """How many throws of an attack hit with each amount of bonus damage, and miss (None)."""
    counts: Counter[int | None] = Counter()
    if defence is None:
        for die in FACES:
            result = level(die, total)
            counts[bonus_damage(result, None) if hits_undefended(result, house) else None] += 1
    else:
        for throws, verdict, mine, theirs in clashes(total, defence, house):
            counts[bonus_damage(mine, theirs) if verdict == "win" else None] += throws
    return counts


def damage_counts(bonuses: Mapping[int | None, int], damage: int, armour: int) -> Counter[int]:
    """`bonus_counts` as Health lost: a miss and a blow that the armour stops both count as 0."""
    counts: Counter[int] = Counter()
    for bonus, throws in bonuses.items():
        counts[0 if bonus is None else after_armour(damage + bonus, armour)] += throws
    return counts


def damage_odds(
    total: int, defence: int | None, damage: int, armour: int, house: HouseRules
) -> Mapping[int, Fraction]:
    """The chance of each loss of Health from one attack. `defence` is None where nobody defends."""
    counts = damage_counts(bonus_counts(total, defence, house), damage, armour)
    return {lost: Fraction(counts[lost], counts.total()) for lost in sorted(counts)}
