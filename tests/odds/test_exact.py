import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from drifting.odds.exact import biscuit_odds, damage_odds, level_odds, team_odds, undefended_odds, versus_odds
from drifting.rules.house import HouseRules
from drifting.rules.rolls import FACES, LEVELS, level, team_level, versus
from tests.odds import oracle
from tests.odds.characters import DEFAULT, VERSUS_HOUSES

EDGES = (-2, 0, 1, 5, 8, 9, 10, 11, 12, 15, 19, 20, 23)


def test_a_total_of_13_has_the_chances_that_counting_faces_gives():
    faces = {"super": 2, "success": 11, "fail": 7, "booboo": 0}
    assert level_odds(13) == {name: Fraction(count, 20) for name, count in faces.items()}


def test_levels_agree_with_icepool():
    for total in EDGES:
        die = icepool.Die([oracle.NAMES[oracle.rank(face, total)] for face in FACES])
        assert level_odds(total) == {name: die.probability(name) for name in LEVELS}


def test_a_biscuit_is_icepool_s_single_reroll_of_a_failure():
    for total in (1, 8, 12, 20):
        die = icepool.Die([oracle.rank(face, total) for face in FACES]).reroll([0, 1], depth=1)
        assert biscuit_odds(total) == {name: die.probability(rank) for rank, name in enumerate(oracle.NAMES)}


@pytest.mark.parametrize("house", VERSUS_HOUSES, ids=lambda house: f"{house.both_fail}-{house.tie}")
def test_versus_agrees_with_trying_all_400_throws(house):
    for total, other in product(EDGES, EDGES):
        counts = Counter(
            versus(die, total, other_die, other, house) for die, other_die in product(FACES, FACES)
        )
        standing = 400 - counts["reroll"]
        expected = tuple(Fraction(counts[verdict], standing) for verdict in ("win", "lose", "nobody"))
        assert versus_odds(total, other, house) == expected, (total, other)


@pytest.mark.parametrize("house", VERSUS_HOUSES, ids=lambda house: f"{house.both_fail}-{house.tie}")
def test_versus_and_damage_agree_with_icepool(house):
    for total, other in product((3, 10, 14, 21), (-1, 6, 10, 14)):
        winner = oracle.clash(total, other, house.both_fail, house.tie).marginals[0]
        assert versus_odds(total, other, house) == tuple(winner.probability(each) for each in (1, -1, 0))
        for weapon, armour in ((1, 2), (3, 0)):
            lost = oracle.damage(total, other, weapon, armour, house.both_fail, house.tie)
            expected = {each: lost.probability(each) for each in lost}
            assert damage_odds(total, other, weapon, armour, house) == expected


def test_a_reroll_that_nobody_could_ever_win_is_won_by_nobody():
    assert versus_odds(0, -3, HouseRules(both_fail="reroll")) == (0, 0, 1)


def test_the_undefended_are_missed_only_on_a_boo_boo_unless_the_house_wants_a_success():
    assert undefended_odds(6, DEFAULT) == Fraction(17, 20)
    assert undefended_odds(6, HouseRules(undefended="roll")) == Fraction(6, 20)


def test_only_a_super_success_adds_damage_against_the_undefended():
    assert damage_odds(14, None, 2, 1, DEFAULT) == {1: Fraction(17, 20), 2: Fraction(3, 20)}


@pytest.mark.parametrize("need", ["any", "all"])
@pytest.mark.parametrize("totals", [(4, 7), (13, 13), (3, 10, 16), (0, 25)])
def test_teamwork_agrees_with_trying_every_throw_and_with_icepool(totals, need):
    levels = [[level(die, total) for die in FACES] for total in totals]
    counts = Counter(team_level(throw, need) for throw in product(*levels))
    odds = team_odds(totals, need)
    assert odds == {name: Fraction(counts[name], counts.total()) for name in LEVELS}

    ranks = [icepool.Die([oracle.rank(face, total) for face in FACES]) for total in totals]
    team = icepool.map(
        lambda *all_: max(all_) if need == "any" and max(all_) > 1 else min(all_), *ranks, star=False
    )
    assert odds == {name: team.probability(rank) for rank, name in enumerate(oracle.NAMES)}


def test_a_team_of_a_hundred_is_worked_out_without_trying_every_throw():
    assert team_odds([10] * 100, "all")["success"] == Fraction(1, 2**100)


def test_exact_odds_and_duels_do_not_load_numpy():
    code = "import sys, drifting.odds.duel; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
