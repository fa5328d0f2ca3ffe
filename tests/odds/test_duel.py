import random
from fractions import Fraction

import pytest

from drifting.odds.duel import duel_odds
from tests.odds import oracle
from tests.odds.characters import DEFAULT, VERSUS_HOUSES, baddie, random_sheet, sheet


@pytest.mark.parametrize("seed", range(30))
def test_a_duel_agrees_with_icepool(seed):
    rng = random.Random(seed)
    one, other = random_sheet(rng, "a"), random_sheet(rng, "b", "baddie")
    house = (
        VERSUS_HOUSES[seed % 6]
        if seed < 12 and min(one.attributes.arms, other.attributes.arms) > 1
        else DEFAULT
    )
    assert duel_odds(one, other, house)[:2] == oracle.duel(one, other, house.both_fail, house.tie)


def test_a_long_duel_through_every_wound_agrees_with_icepool():
    one, other = sheet("a", skin=10, arms=9), baddie("b", skin=8, legs=2, fingers=8)
    assert duel_odds(one, other, DEFAULT)[:2] == oracle.duel(one, other)


def test_with_skin_1_the_first_hit_settles_it():
    hit = Fraction(190, 400)  # equal totals of 10: 20 throws tie, and half the rest win
    odds = duel_odds(sheet("a", skin=1), sheet("b", skin=1), DEFAULT)
    assert odds.win == hit / (1 - (1 - hit) ** 2)


def test_between_twins_the_crew_member_goes_first_and_otherwise_the_first_named():
    leading = duel_odds(sheet("a"), sheet("b"), DEFAULT).win
    assert leading > Fraction(1, 2)
    assert duel_odds(baddie("a"), sheet("b"), DEFAULT).lose == leading


def test_a_gun_is_no_use_in_a_duel():
    assert duel_odds(sheet("a", "heavy ranged"), sheet("b"), DEFAULT) == duel_odds(
        sheet("a"), sheet("b"), DEFAULT
    )


def test_a_duel_in_which_nobody_can_be_hurt_is_endless():
    assert duel_odds(sheet("a", armour=2), sheet("b", armour=2), DEFAULT) == (0, 0, True)


def test_someone_who_cannot_be_hurt_always_wins():
    assert duel_odds(sheet("a", armour=2), sheet("b"), DEFAULT) == (1, 0, False)


def test_a_duel_that_only_the_unwounded_can_win_agrees_with_icepool():
    # Only a Super Success gets through, and a total of 12 loses it with the first wound.
    one, other = (sheet(name, skin=4, arms=6, fingers=6, legs=10, armour=1) for name in "ab")
    assert duel_odds(one, other, DEFAULT)[:2] == oracle.duel(one, other)
