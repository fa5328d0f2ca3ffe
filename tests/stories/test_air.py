"""Three Hours of Air: the ledger has one answer, the sum is true, and every tie gets its scene."""

import re
from random import Random

import pytest

from drifting.characters import random_crew
from drifting.rules.house import HouseRules
from drifting.stories import library
from drifting.stories.bots.players import at_random, careful
from drifting.stories.bots.solo_table import SoloTable
from drifting.stories.runtime import space_man
from drifting.stories.runtime.stored_copies import stories_at

ROOMS = ("hold", "bunks", "laundry", "stores")


def prompts(seed, bot=careful, crew=0):
    """Yields the table before each choice, and once more at the ending."""
    rng = Random(seed)
    table = SoloTable([random_crew(rng, HouseRules()) for _ in range(crew)])
    table.begin([library.shipped("air")], seed)
    while prompt := table.view["prompt"]:
        yield table
        table.choose(prompt, *bot(table.view, rng, space_man.senses(table.state, prompt)))
    yield table


def behind_the_screen(table):
    return space_man.resumed(table.state, stories_at(table.state))


def rooms_in(words):
    return re.findall("|".join(ROOMS), words.lower())


def audit(pages):
    """What a reader makes of the notebook: each room that took too much, and what is in it."""
    accounts, manifest, gossip = pages["accounts"], pages["manifest"], pages["gossip"]
    over_in, over_out = {}, {}
    for room, heads, took, gave in accounts["rows"][1:]:
        over_in[room.lower()], over_out[room.lower()] = int(took) - int(heads), int(gave) - int(heads)
    crept, (source, target) = {"Two": 2, "Three": 3}[gossip["text"].split()[0]], rooms_in(gossip["text"])
    excuses = [(rooms_in(room)[0], int(took), int(gave)) for _, room, took, gave in manifest["rows"][1:]]
    for room, took, gave in [*excuses, (source, -crept, -crept), (target, crept, crept)]:
        over_in[room] -= took
        over_out[room] -= gave
    return [(room, by_the_rule(over_in[room], over_out[room])) for room in ROOMS if over_in[room]]


def by_the_rule(over_in, over_out):
    if over_out <= 0:
        return "A hole" if over_out else "Bottling"
    assert over_out >= over_in
    return "Lungs" if over_out == over_in else "A flame"


def notebook(table):
    return {page["id"].removeprefix("air."): page for page in table.view["evidence"]}


def choose(table, label):
    prompt = table.view["prompt"]
    (option,) = [each for each in prompt["options"] if each["label"].startswith(label)]
    table.choose(prompt, option, option["ways"][0])


def test_the_notebook_points_to_one_room_and_one_cause_and_they_are_the_right_ones():
    answers = set()
    for seed in range(1, 17):
        table = next(each for each in prompts(seed) if "rules" in notebook(each))
        ((room, cause),) = audit(notebook(table))
        choose(table, f"Search the {room}")
        choose(table, cause)
        assert "Worked out from the books where the air was going." in str(table.view["journal"])
        answers.add((room, cause))
    assert len({room for room, _ in answers}) == len({cause for _, cause in answers}) == 4


@pytest.mark.parametrize("bot", [careful, at_random])
def test_the_air_and_the_shortfall_add_up_to_the_wait_for_the_tug(bot):
    sums = []
    for table in prompts(1, bot):
        shown = {each["name"]: each["value"] for each in table.view["meters"]}
        if shown and table.view["prompt"]:
            sums.append((shown["Air lasts"], shown["Shortfall"], table.view["clock"]["left"]))
    assert sums[0] == (180, 120, 300)
    assert all(lasts + short == left for lasts, short, left in sums)


@pytest.mark.parametrize("crew", [3, 4, 6])
def test_everybody_has_the_scene_of_their_tie(crew):
    *_, table = prompts(2, crew=crew)
    assert len([each for each in behind_the_screen(table).memory.seen if each.startswith("air:tie_")]) == crew


def test_no_passenger_is_with_two_parties_at_once():
    scenes = library.shipped("air").file.scenes
    for seed in range(1, 7):
        table = next(each for each in prompts(seed) if "air:regroup" in behind_the_screen(each).memory.seen)
        met = [each.removeprefix("air:") for each in behind_the_screen(table).memory.seen]
        helpers = [scenes[each].cast[0] for each in met if each in scenes and "in_" in str(scenes[each].pool)]
        assert len(set(helpers)) == 3
