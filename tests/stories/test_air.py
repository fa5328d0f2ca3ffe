"""Three hours of air: the sums on the screen are true, and the airlock always works."""

import pytest

from drifting.stories import library
from drifting.table.story.records import panel
from tests.stories.small_stories import Friends, first_seed

ROOMS = {"hold": "Cargo Hold"}


def meters(friends):
    return {each["name"]: each["value"] for each in friends.view["meters"]}


def thief(friends):
    return panel(friends.state, "stage")["answers"]["@air.thief"]


def pump_out_the_thief(friends):
    room = thief(friends)["room"]
    friends.choose("Pump out a room")
    friends.choose(ROOMS.get(room, room.capitalize()))


def hiding(suspect):
    def works(seed):
        friends = Friends("air", seed=seed)
        return friends if thief(friends)["id"] == suspect else None

    return first_seed(works)


def test_the_air_lasts_three_hours_and_rescue_takes_five():
    friends = Friends("air")
    assert (meters(friends)["Air lasts"], friends.left, meters(friends)["Short by"]) == (180, 300, 2400)


@pytest.mark.parametrize("seed", range(1, 4))
def test_the_shortfall_is_what_will_be_breathed_less_what_is_left(seed):
    friends, checked = Friends("air", seed=seed), 0
    while friends.prompt and checked < 5:
        if friends.prompt["kind"] == "hub":
            shown = meters(friends)
            rate = shown["Lungs"] + shown["Panic"] + shown.get("Unexplained", 0)
            assert shown.get("Short by", 0) - shown.get("To spare", 0) == rate * friends.left - shown["Air"]
            checked += 1
        friends.choose(friends.labels[0])
    assert checked == 5


def test_the_clues_tell_every_suspect_apart():
    truth = library.shipped("air").file.truths["thief"]
    signs = {tuple(each.traits[trait] for trait in truth.clues) for each in truth.suspects.values()}
    assert len(signs) == len(truth.suspects)


def test_pumping_out_the_leaking_room_stops_the_loss():
    friends = hiding("leak")
    pump_out_the_thief(friends)
    assert "Unexplained" not in meters(friends)


def test_stowaways_are_never_pumped_out_without_a_choice():
    friends = hiding("stowaways")
    pump_out_the_thief(friends)
    assert friends.labels == ["Reverse the pumps", "Let them finish"]


def test_the_airlock_always_works_and_is_never_a_win():
    friends = Friends("air")
    friends.choose("Think about the airlock")
    friends.choose("As many as it takes")
    assert (friends.view["ending"]["id"], friends.view["ending"]["won"]) == ("subtraction", False)


def test_everybody_remembers_who_went_out_of_the_airlock():
    friends = Friends("air")
    friends.choose("Think about the airlock")
    friends.choose("Put out")
    living = [each for each in friends.view["people"] if each["alive"]]
    assert len(living) == 4
    assert all(each["feeling"] == "hates you" and each["remembers"] for each in living)
