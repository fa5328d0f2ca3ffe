from random import Random

import pytest

from drifting.characters import random_crew
from drifting.errors import BadInput
from drifting.lab.encounters import danger_of, rate
from drifting.lab.fights import fight_in_progress
from drifting.lab.verdict import judge
from drifting.table.campaign.people.records import Encounter
from tests.table.people.company import saved
from tests.table.playing import CAST, Table, sheet

GRUBS = {"character": CAST["grub"], "several": True}


def rated(crew, *foes, **details):
    table, rng = Table(), Random(1)
    for _ in range(crew):
        table.send("add", character=random_crew(rng).model_dump())
    table.encounter = saved(table, *foes, **details)
    return table, rate(table.state, table.state.of(Encounter)[table.encounter])


def test_a_larger_crew_meets_more_foes_in_a_fight_as_dangerous():
    ratings = [rated(crew, GRUBS, difficulty="fair")[1] for crew in (1, 3, 6)]
    one, three, six = (each.sizing.several for each in ratings)
    assert one < three < six
    assert [danger_of(each.verdict) for each in ratings] == pytest.approx([0.25] * 3, abs=0.1)


def test_each_difficulty_has_its_own_danger():
    dangers = [danger_of(rated(3, GRUBS, difficulty=each)[1].verdict) for each in ("easy", "fair", "hard")]
    assert dangers == pytest.approx([0.05, 0.25, 0.5], abs=0.1)


def test_the_fight_that_is_brought_on_is_the_one_that_was_rated():
    table, rating = rated(2, {"character": CAST["beast"]}, GRUBS, difficulty="hard")
    table.send("bring_on_encounter", encounter=table.encounter, sizing=rating.sizing.model_dump())
    assert judge(fight_in_progress(table.state)).outlook.crew == rating.verdict.outlook.crew


def test_a_lone_foe_is_tuned_to_a_difficulty_and_left_alone_without_one():
    tuned = rated(1, {"character": CAST["beast"]}, difficulty="fair")[1]
    assert (tuned.fit, tuned.sizing.tuning < 0) == ("fits", True)
    assert rated(1, {"character": CAST["beast"]})[1].sizing.tuning == 0


def test_a_lone_foe_beyond_tuning_is_flagged():
    titan = sheet("Titan", (9, 60, 40, 40, 40, 40, 1, 9), "tail heavy melee", kind="baddie")
    assert rated(2, {"character": titan}, difficulty="easy")[1].fit == "too_strong"
    mouse = sheet("Mouse", (1,) * 8, kind="baddie")
    assert rated(6, {"character": mouse}, difficulty="hard")[1].fit == "too_weak"


def test_nothing_is_rated_without_a_crew():
    with pytest.raises(BadInput, match="once there is a crew"):
        rated(0, GRUBS)
