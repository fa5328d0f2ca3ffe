import pytest

from benchmarks import matching
from drifting.meaning.ideas import Deed, Target, readings
from drifting.stories.bots.solo_table import PLAYER, SoloTable
from drifting.stories.runtime import space_man


def at_the_goose():
    table = SoloTable()
    table.begin(["air"], 1)
    assert "the goose" in table.view["prompt"]["scene"]["things"]
    return table


@pytest.fixture(scope="module")
def table():
    return at_the_goose()


def labels(table, text):
    return [each["label"] for each in space_man.meanings(table.state, PLAYER.id, text)[0]]


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("extinguish the flames", "Put out the fire first"),
        ("can I tempt the goose with some bread?", "Trade the goose a snack for the fuse"),
        ("kick teh goose", "Hit the goose"),
        ("ok so I think we should kick the bucket", "Hit a bucket"),
        ("don't kick the goose, hide", "Hide"),
        ("I won't kick the goose", "Refuse"),
        ("bribe the conductor", "Bribe Hild"),
        ("bribe hild", "Bribe Hild"),
        ("insult Jin", "Insult Jin"),
    ],
)
def test_an_idea_is_taken_for_an_option_an_idea_of_the_scene_or_the_stock(table, typed, label):
    assert labels(table, typed)[0] == label


@pytest.mark.parametrize("typed", ["aaaa", "", "?!", "asdf jkl", "12345", "the", "photosynthesis", "Jin"])
def test_what_fits_nothing_gets_a_line(table, typed):
    found, line = space_man.meanings(table.state, PLAYER.id, typed)
    assert found == []
    assert line
    assert "<" not in line


def test_a_deed_is_not_aimed_at_a_stand_in_for_what_is_not_there(table):
    assert not [each for each in labels(table, "hit the sofa") if each.startswith("Hit")]
    assert "Hit the goose" in labels(table, "hit the bird")


def test_a_deed_is_not_aimed_at_a_crewmate_who_was_not_mentioned():
    deeds = [Deed(("Hit it", "kick it"), (0,), "stock"), Deed(("Hit them", "kick her"), (1,), "stock")]
    targets = [Target(("the radio",), "thing"), Target(("Jin",), "crew")]
    assert readings("kick the radio", deeds, targets) == [(0, 0)]
    assert readings("kick Jin", deeds, targets)[0] == (1, 1)


def test_a_thing_is_not_taken_for_the_person_whose_role_mentions_it():
    deeds = [Deed(("Hit them", "kick her"), (0,), "stock"), Deed(("Hit it", "kick it"), (1,), "stock")]
    targets = [Target(("Fergus", "the tuba player"), "person"), Target(("the tuba",), "thing")]
    assert readings("kick the tuba", deeds, targets) == [(1, 1)]


def test_stopping_a_deed_is_not_taken_for_doing_it():
    keep, stop = (Deed((label,), None, "scene") for label in ("Keep cutting", "Stop cutting"))
    listen = Deed(("Listen",), None, "stock")
    assert readings("stop cutting and listen", [keep, listen], []) == [(1, None)]
    assert readings("stop cutting", [keep, stop], []) == [(1, None)]


def test_naming_a_thing_does_not_choose_whatever_option_mentions_it():
    lure = Deed(("Lure it in with a cracker", "give the bird a cracker"), None, "scene")
    eat = Deed(("Take a bite of it", "eat it", "taste it"), (0,), "stock")
    assert readings("eat the crackers", [lure, eat], [Target(("the crackers",), "thing")])[0] == (1, 0)


def test_a_deed_of_the_stock_can_be_done_once_to_each_thing():
    table = at_the_goose()
    [examine, *_], _ = space_man.meanings(table.state, PLAYER.id, "examine the bucket")
    table.choose(table.view["prompt"], examine, examine["ways"][0])
    while table.view["prompt"]["kind"] == "reroll":
        prompt = table.view["prompt"]
        table.choose(prompt, prompt["options"][-1], prompt["options"][-1]["ways"][0])
    assert "Examine a bucket" not in labels(table, "examine the bucket")
    assert labels(table, "examine the goose")[0] == "Examine the goose"


def test_the_benchmark_counts_first_readings_apart_from_later_ones():
    scene = {"story": "air", "scene": "open_goose"}
    hits = [
        scene | {"typed": "kick the goose", "fits": ["Hit <it>"]},
        scene | {"typed": "extinguish the flames", "fits": ["Put out the fire first"]},
        scene | {"typed": "aaaa", "fits": []},
    ]
    misses = [scene | {"typed": "sing", "fits": ["Hit <it>"]}, scene | {"typed": "sing", "fits": []}]
    later = [scene | {"typed": "sing and dance", "fits": [label]} for label in ("Sing", "Dance")]
    assert [matching.ideas_score(each) for each in (hits, misses, later)] == [(3, 3), (0, 0), (1, 2)]
