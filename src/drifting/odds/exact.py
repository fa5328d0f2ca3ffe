"""The exact chances of one roll: alone, against someone, or as a team."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from drifting.rules.combat import hits_undefended
from drifting.rules.harm import after_armour, bonus_damage
from drifting.rules.house import HouseRules
from drifting.rules.rolls import FACES, LEVELS, Level, Need, level, succeeded, team_level, versus


class VersusOdds(NamedTuple):
    win: Fraction
    lose: Fraction
    nobody: Fraction


Band = tuple[Level, int, int]
"""A level, with the lowest and the highest face that give it."""


def _bands_by_trial(total: int) -> list[Band]:
    runs = ((result, list(faces)) for result, faces in groupby(FACES, lambda die: level(die, total)))
    return [(result, faces[0], faces[-1]) for result, faces in runs]


_IF_ALL_SUCCEED, _IF_ALL_FAIL = _bands_by_trial(FACES[-1]), _bands_by_trial(FACES[0] - 1)


def _bands(total: int) -> list[Band]:
    """The same as trying every face, but several times quicker."""
    under = [(result, low, min(high, total)) for result, low, high in _IF_ALL_SUCCEED if low <= total]
    return under + [(result, max(low, total + 1), high) for result, low, high in _IF_ALL_FAIL if high > total]


def level_odds(total: int) -> Mapping[Level, Fraction]:
    """The chance of each of the four levels, best first."""
    faces = Counter(level(die, total) for die in FACES)
    return {result: Fraction(faces[result], len(FACES)) for result in LEVELS}


def success_chance(odds: Mapping[Level, Fraction]) -> Fraction:
    """Of a Success or a Super Success."""
    return Fraction(sum(chance for result, chance in odds.items() if succeeded(result)))


def biscuit_odds(total: int) -> Mapping[Level, Fraction]:
    """`level_odds` for someone who spends a biscuit on a new die if the first one fails."""
    odds = level_odds(total)
    failure = 1 - success_chance(odds)
    return {result: chance * (succeeded(result) + failure) for result, chance in odds.items()}


def _throw_groups(total: int, other: int) -> list[tuple[int, int, int]]:
    """The throws of a Versus roll in groups: how many are in each, and the two dice of one of them.

    R6 and H1 look only at the levels and at which die is higher, so all in a group end the same way.
    """
    groups = []
    other_bands = _bands(other)
    for _, low, high in _bands(total):
        for _, other_low, other_high in other_bands:
            width = other_high - other_low + 1
            throws = (high - low + 1) * width
            if low > other_high or high < other_low:
                groups.append((throws, low, other_low))
                continue
            first, last = max(low, other_low), min(high, other_high)
            equal = last - first + 1
            higher = (high - last) * width + equal * (first + last - 2 * other_low) // 2
            groups.append((equal, first, first))
            if higher:
                groups.append((higher, high, other_low))
            if lower := throws - higher - equal:
                groups.append((lower, low, other_high))
    return groups


def versus_odds(total: int, other: int, house: HouseRules) -> VersusOdds:
    """Who wins a Versus roll, once any rerolls are over."""
    counts = {"win": 0, "lose": 0, "nobody": 0, "reroll": 0}
    for throws, die, other_die in _throw_groups(total, other):
        counts[versus(die, total, other_die, other, house)] += throws
    win, lose, nobody, _ = counts.values()
    standing = win + lose + nobody
    return VersusOdds(Fraction(win, standing), Fraction(lose, standing), Fraction(nobody, standing))


def undefended_odds(total: int, house: HouseRules) -> Fraction:
    """The chance to hit someone who doesn't defend."""
    return Fraction(sum(hits_undefended(level(die, total), house) for die in FACES), len(FACES))


def team_odds(totals: Sequence[int], need: Need) -> Mapping[Level, Fraction]:
    """The chance of each level for a team, whose totals already hold the team's bonus."""
    # R5 looks only at which levels turned up, so there are at most fifteen cases however big the team.
    throws: Counter[frozenset[Level]] = Counter({frozenset(): 1})
    for total in totals:
        before, throws = throws, Counter()
        for result, low, high in _bands(total):
            for seen, count in before.items():
                throws[seen | {result}] += count * (high - low + 1)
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
        for throws, die, other_die in _throw_groups(total, defence):
            verdict = versus(die, total, other_die, defence, house)
            if verdict == "win":
                counts[bonus_damage(level(die, total), level(other_die, defence))] += throws
            elif verdict != "reroll":
                counts[None] += throws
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
