"""The siege: each guess can be worked out from what is on the screen, and the right one is rewarded."""

import re
from functools import cache
from random import Random

import pytest

from drifting.characters import random_crew
from drifting.rules.house import HouseRules
from drifting.stories.bots.solo_table import PLAYER, SoloTable
from drifting.stories.runtime import space_man
from drifting.table.story.records import panel

ROOM = re.compile(
    "bridge|galley|airlock|engine room|cargo hold|laundry|hydroponics|bunkroom|sick bay|post room"
)
SEEDS = range(12)


def rooms_in(text):
    return ROOM.findall(text.lower())


def with_doors(labels):
    """Each answer on offer, as its room and the rooms that it opens on."""
    return {label: (rooms_in(label)[0], set(rooms_in(label)[1:])) for label in labels}


def two_doors_from(start, its_doors, room, doors):
    return room != start and room not in its_doors and bool(doors & set(its_doors))


def where_they_cut(notebook, labels):
    (far,), (near,) = rooms_in(notebook["sketch"]), rooms_in(notebook["cue"])
    far_doors = rooms_in(notebook["first_doors"])[1:]
    return [
        label
        for label, (room, doors) in with_doors(labels).items()
        if near in doors and two_doors_from(far, far_doors, room, doors)
    ]


def allowed_doors(notebook):
    _, shunned = rooms_in(notebook["orders"])
    return set(rooms_in(notebook["second_doors"].split(".")[0])[1:]) - {shunned}


def what_they_want(notebook, labels):
    (hole, *hole_doors), (sign, *sign_doors) = map(rooms_in, notebook["second_doors"].split(".")[:2])
    assert rooms_in(notebook["margin"]) == [sign]

    def fits_the_margin(room, doors):
        if "opens on" in notebook["margin"]:
            return sign in doors
        return two_doors_from(sign, sign_doors, room, doors)

    return [
        label
        for label, (room, doors) in with_doors(labels).items()
        if two_doors_from(hole, hole_doors, room, doors)
        and doors & allowed_doors(notebook)
        and fits_the_margin(room, doors)
    ]


def where_to_wait(notebook, labels):
    return [label for label in labels if rooms_in(label)[0] in allowed_doors(notebook)]


READERS = {"Which room opens": where_they_cut, "Which is two": what_they_want, "They start": where_to_wait}


@cache
def played_by_a_reader(seed, crew=0):
    """To the ambush, guessing from the screen alone. Gives the answers that fitted, and the memory."""
    rng, fitted = Random(seed), []
    table = SoloTable([random_crew(rng, HouseRules()) for _ in range(crew)])
    table.begin(["boarders"], seed)
    while len(fitted) < len(READERS):
        view = table.view
        prompt = view["prompt"]
        options = {each["label"]: each for each in prompt["options"]}
        reader = next((each for start, each in READERS.items() if prompt["question"].startswith(start)), None)
        if reader:
            notebook = {page["id"].removeprefix("boarders."): page["text"] for page in view["evidence"]}
            fitted.append(reader(notebook, list(options)))
            option = options[fitted[-1][0]]
        else:
            option = rng.choice(prompt["options"])
        table.choose(prompt, option, option["ways"][0])
    return fitted, panel(table.state, "memory")


@pytest.mark.parametrize("seed", SEEDS)
def test_each_guess_has_one_answer_that_fits_the_notebook_and_it_is_the_true_one(seed):
    fitted, memory = played_by_a_reader(seed)
    assert [len(each) for each in fitted] == [1, 1, 1]
    for guessed, true in [("stand", "breach"), ("guess", "vault"), ("picket", "way")]:
        assert memory["values"][f"boarders.{guessed}"] == memory["values"][f"boarders.{true}"]


def test_the_prize_and_the_turn_differ_between_seeds():
    runs = [played_by_a_reader(seed)[1]["values"] for seed in SEEDS]
    assert len({each["boarders.vault"] for each in runs}) >= 4
    assert {each["boarders.turn"] for each in runs} == {"mutiny", "patrol", "ninjas"}


@pytest.mark.parametrize("crew", [3, 6])
def test_everybody_has_the_scene_of_their_tie_before_the_last_act(crew):
    _, memory = played_by_a_reader(1, crew)
    assert sum(each.startswith("boarders:tie_") for each in memory["seen"]) == crew


def test_an_idea_from_the_general_stock_does_not_skip_the_scene():
    table = SoloTable()
    table.begin(["boarders"], 1)
    before = table.view["prompt"]
    meant, _ = space_man.meanings(table.state, PLAYER.id, "do nothing")
    table.choose(before, meant[0], meant[0]["ways"][0])
    after = table.view["prompt"]
    assert after["id"] != before["id"]
    assert [each["label"] for each in after["options"]] == [each["label"] for each in before["options"]]
