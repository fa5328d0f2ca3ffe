"""The simulator's look-up tables of attacks. Every entry comes from calling the rules."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from drifting.odds.exact import bonus_counts
from drifting.rules.character import Character
from drifting.rules.combat import Strike, defence_total
from drifting.rules.harm import after_armour, wound_penalty
from drifting.rules.house import HouseRules

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

BONUSES = (None, 0, 1, 2)
"""The outcomes of an attack, which are the last axis of its tables: a miss, or a hit's bonus damage."""
UNDEFENDED = -1000
"""The defence total that means that someone doesn't defend."""


def tabulate(rule: Callable[[int], int], values: ArrayLike) -> Ints:
    """A rule of one number, applied to a whole array."""
    distinct, where = np.unique(values, return_inverse=True)
    return np.array([rule(each) for each in distinct.tolist()])[where]


def wounds(character: Character, house: HouseRules) -> Ints:
    """The wound penalty at each Health from 0 to Skin."""
    skin = character.attributes.skin
    return np.array([wound_penalty(skin, health, house) for health in range(skin + 1)])


def defences(character: Character, melee: bool, house: HouseRules) -> Ints:
    """The defence total at each Health from 0 to Skin."""
    return defence_total(character.attributes, melee) + wounds(character, house)


def losses(strike: Strike, target: Character) -> list[int]:
    """The Health lost on each outcome."""
    return [0 if bonus is None else after_armour(strike.damage + bonus, target.armour) for bonus in BONUSES]


@lru_cache(maxsize=8192)
def counted_throws(attack: int, defence: int, house: HouseRules) -> list[int]:
    counts = bonus_counts(attack, None if defence == UNDEFENDED else defence, house)
    return [counts[bonus] for bonus in BONUSES]


def throws(attack: Ints, defence: Ints, house: HouseRules) -> Ints:
    """How many throws of the dice give each outcome, for totals that broadcast together."""
    attacks, attack_at = np.unique(attack, return_inverse=True)
    guards, guard_at = np.unique(defence, return_inverse=True)
    grid = [[counted_throws(one, other, house) for other in guards.tolist()] for one in attacks.tolist()]
    return np.array(grid)[attack_at, guard_at]
