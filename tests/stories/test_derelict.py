"""The Other Ship: the way home, the bag, and the kind of part that must be left out."""

from functools import cache
from pathlib import Path

from drifting.files import read_data
from drifting.stories import library
from tests.stories.small_stories import ALWAYS, Friends

FILE = Path(library.__file__).parent / "tales" / "derelict" / "derelict.yaml"
SETTINGS = {
    "Full tanks": "tank = 18",
    "Small tanks": "tank = 4",
    "Some of each": "'pump'.stowed = 9; 'coil'.stowed = 9; 'valve'.stowed = 9",
    "No pumps": "'coil'.stowed = 2; 'valve'.stowed = 18",
    "Pumps and a friend": "'pump'.stowed = 24; rival.trust = 2",
}


@cache
def rigged():
    """Pumps are the poison, nothing interrupts, rolls succeed, and each setting is a move."""
    data = read_data(FILE)
    fate = data["truths"]["fate"]
    suspects = {name: fate["suspects"][name] for name in ("wasps", "party")}
    moves = {f"rig_{n}": {"label": label, "do": {"set": SETTINGS[label]}} for n, label in enumerate(SETTINGS)}
    changes = {
        "actions": data["actions"] | moves,
        "truths": {"fate": {**fate, "shown": 2, "suspects": suspects}},
        "events": data["events"] | {"stir": {**data["events"]["stir"], "when": "risk > 90"}},
        "modifier": ALWAYS,
        "interruptions": 0,
    }
    return library.from_data(data | changes, FILE.name)


def played(setting):
    friends = Friends(rigged())
    friends.choose(setting)
    return friends


def meters(friends):
    return {each["name"]: each["value"] for each in friends.view["meters"]}


def choose(friends, *starts):
    friends.choose(next(label for label in friends.labels if label.startswith(starts)))


def with_a_part_in_the_bag(tanks):
    friends = played(tanks)
    choose(friends, "Cross", "Suit up")
    assert meters(friends)["Way home"] == 2
    friends.choose("Go for a")
    friends.choose(friends.labels[0])
    assert (meters(friends)["In the bag"], meters(friends)["Points aboard"]) == (1, 0)
    assert meters(friends)["Way home"] == 3
    choose(friends, "Go home", "Head for home", "Turn back")
    return friends


def test_a_part_lengthens_the_way_home_and_counts_only_once_it_is_aboard():
    assert meters(with_a_part_in_the_bag("Full tanks")) == {"Suit air": 18, "Points aboard": 1, "Gap": 1}


def test_a_crew_short_of_air_gets_home_by_dropping_the_part():
    friends = with_a_part_in_the_bag("Small tanks")
    friends.choose("Drop the")
    assert meters(friends) == {"Suit air": 4, "Points aboard": 0, "Gap": 1}


def test_fitting_the_poisoned_kind_ends_the_same_way_as_the_liner():
    friends = played("Some of each")
    friends.choose("Build the engine")
    friends.choose("Leave out the coils")
    assert friends.view["ending"]["id"] == "same_way"


def test_a_wrong_guess_is_harmless_when_none_of_the_poison_is_aboard():
    friends = played("No pumps")
    friends.choose("Build the engine")
    friends.choose("Leave out the coils")
    assert "By the book" in friends.labels


def test_a_grateful_rival_takes_even_the_poison_for_a_tow():
    friends = played("Pumps and a friend")
    friends.choose("Sell it all")
    assert friends.view["ending"]["id"] == "towed"
