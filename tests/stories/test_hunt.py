"""Something Is Eating People: the guide has one answer, and what is planted comes back."""

from pathlib import Path
from random import Random

import pytest

from drifting.characters import random_crew
from drifting.files import read_data
from drifting.rules.house import HouseRules
from drifting.stories import library
from drifting.stories.bots.players import careful
from drifting.stories.bots.solo_table import SoloTable, play_out, play_with
from drifting.stories.effects.truths import fits
from drifting.stories.runtime.space_man import resumed
from drifting.stories.runtime.stored_copies import stories_at
from drifting.table.story.records import panel

FOLDER = Path(library.__file__).parent / "tales" / "hunt"
GUIDE = read_data(FOLDER / "evidence.yaml")["truths"]["beast"]


def scenes_of(run):
    seen = resumed(run.state, stories_at(run.state)).memory.seen
    return {each.removeprefix("hunt:") for each in seen}


@pytest.fixture(scope="module")
def runs():
    return [play_with(careful, ["hunt"], seed) for seed in range(1, 13)]


def test_no_two_beasts_in_the_guide_leave_the_same_evidence():
    evidence = [
        tuple(each["traits"][trait] for trait in GUIDE["clues"]) for each in GUIDE["suspects"].values()
    ]
    assert len(set(evidence)) == len(evidence)


def test_what_an_attentive_crew_see_for_themselves_fits_the_beast_and_no_other(runs):
    answers = set()
    for run in (each for each in runs if "council" in scenes_of(each)):
        (case,) = panel(run.state, "cases")
        seen = [each for each in case["clues"] if not each["source"] and each["trait"] in GUIDE["clues"]]
        left = [each["id"] for each in case["suspects"] if all(fits(each, clue) for clue in seen)]
        assert left == [case["answer"]], run.seed
        answers.add(case["answer"])
    assert len(answers) >= 5


def test_a_cook_who_is_alive_inside_it_is_got_out_once_it_is_beaten(runs):
    inside = [each for each in runs if {"from_within", "beaten_beast"} <= scenes_of(each)]
    assert inside
    assert all("Out comes the cook" in each.text for each in inside)


def test_each_of_a_crew_of_six_has_the_scene_of_their_tie():
    rng = Random(1)
    table = SoloTable([random_crew(rng, HouseRules()) for _ in range(6)])
    table.begin(["hunt"], 1)
    scenes = read_data(FOLDER / "crew.yaml")["scenes"]
    ties = {name for name, each in scenes.items() if each["pool"] == "tie"}
    assert len(ties & scenes_of(play_out(careful, table, 1))) == 6
