from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.character import Attributes, Character
from drifting.rules.creation import crew_problems, legal_sets, nearest_legal
from drifting.rules.house import HouseRules
from tests.files.samples import VEX, vex_with

ONE_PAIR = HouseRules(duplicates="one_pair")


def problems(sheet, **house):
    return crew_problems(Character(**sheet), HouseRules(**house))


def test_there_are_340_legal_sets_and_58_with_one_pair():
    assert (len(legal_sets()), len(legal_sets(ONE_PAIR))) == (340, 58)


def test_a_legal_sheet_has_no_problems_and_is_its_own_nearest():
    assert problems(VEX) == []
    assert nearest_legal(Attributes(**VEX["attributes"])) == Attributes(**VEX["attributes"])


def test_a_point_short_and_a_value_three_times_take_one_fix():
    [problem] = problems(vex_with(mouth=5))
    assert "add up to 44 points, not 45" in problem
    assert "repeat 5 (Legs, Mouth, Heart)" in problem
    assert problem.endswith("The nearest fix: raise Heart from 5 to 6.")


def test_a_value_above_ten_is_named():
    [problem] = problems(vex_with(brain=11, fingers=6))
    assert "go above 10 (Brain 11)" in problem
    assert "lower Brain from 11 to 10" in problem


def test_two_pairs_are_illegal_only_under_one_pair():
    two_pairs = vex_with(brain=8, arms=3)
    assert problems(two_pairs) == []
    assert "only one value may repeat" in problems(two_pairs, duplicates="one_pair")[0]


def test_specialties_and_flaws_are_counted_and_must_differ():
    assert problems(VEX | {"specialties": ["lying"], "flaws": ["cats", "Cats", "dogs"]}) == [
        "A Crew Member has 3 Specialties, and this one has 1: add 2.",
        "A Crew Member has 2 Flaws, and this one has 3: remove 1.",
        "The Flaws list 'cats' more than once: make each one different.",
    ]


@pytest.mark.parametrize("house", [HouseRules(), ONE_PAIR])
@given(values=st.lists(st.integers(1, 14), min_size=8, max_size=8))
def test_the_nearest_fix_is_always_legal(house, values):
    fixed = nearest_legal(Attributes(**dict(zip(ATTRIBUTES, values, strict=True))), house)
    assert crew_problems(Character(**VEX | {"attributes": fixed}), house) == []


@pytest.mark.parametrize(("giver", "taker"), [*permutations(["brain", "skin", "legs", "mouth"], 2)])
def test_one_misplaced_point_is_mended_by_moving_one_point_at_most(giver, taker):
    values = dict(VEX["attributes"])
    values[giver] -= 1
    values[taker] += 1
    fixed = nearest_legal(Attributes(**values), ONE_PAIR)
    assert sum(abs(fixed[name] - values[name]) for name in ATTRIBUTES) <= 2
