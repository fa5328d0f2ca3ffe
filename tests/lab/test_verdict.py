from dataclasses import replace

import pytest

from drifting.lab.verdict import how_often, judge, verdict_on
from tests.odds.characters import baddie, fight, sheet

EVEN = fight(sheet("hero", "small melee"), baddie("thug", "small melee"))


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0, "never"),
        (0.001, "almost never"),
        (0.03, "3 times in 100"),
        (0.053, "5 times in 100"),
        (0.94, "94 times in 100"),
        (0.12, "once in 10"),
        (0.68, "7 times in 10"),
        (0.97, "97 times in 100"),
        (0.999, "almost every time"),
        (1, "every time"),
    ],
)
def test_rounding_never_hides_a_risk(share, words):
    assert how_often(share) == words


@pytest.mark.parametrize(
    ("win", "dies", "said"),
    [
        (0.7, 0.4, "Dicey: the crew win 7 times in 10, and someone dies 4 times in 10"),
        (1, 0, "Walkover: the crew win every time, and nobody dies"),
        (0.99, 0.001, "Walkover: the crew win 99 times in 100, and someone almost never dies"),
        (0.93, 0.6, "Costly: the crew win 93 times in 100, and someone dies 6 times in 10"),
        (0, 1, "Hopeless: the crew never win, and someone dies every time"),
    ],
)
def test_a_verdict_is_a_grade_and_a_sentence(win, dies, said):
    verdict = verdict_on(replace(judge(EVEN, fights=1).outlook, crew_win=win, someone_dies=dies))
    assert f"{verdict.grade}: {verdict.words}" == said


def test_a_verdict_is_good_to_a_point_either_way():
    low, high = judge(EVEN).outlook.interval
    assert high - low <= 0.02


def test_a_fight_without_end_is_a_stalemate():
    assert judge(fight(sheet("a", armour=9), baddie("b", armour=9))).grade == "Stalemate"
