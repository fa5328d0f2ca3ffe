"""Pirates or ninjas: the boarding plan keeps to what is shown, and each kind meets its own defences."""

from functools import cache
from importlib.resources import files

from drifting.files import parse_data
from drifting.stories import library
from drifting.table.story.records import panel
from tests.stories.small_stories import Friends, first_seed


@cache
def undisturbed():
    written = parse_data(
        (files("drifting.stories") / "tales/boarders/boarders.yaml").read_bytes(), "boarders.yaml"
    )
    return library.from_data({**written, "interruptions": 0}, "boarders.yaml")


def boarded_by(visitors):
    def works(seed):
        friends = Friends(undisturbed(), seed=seed)
        return friends if ("Petty cash" in meters(friends)) == (visitors == "pirates") else None

    return first_seed(works)


def meters(friends):
    return {each["name"]: each["value"] for each in friends.view["meters"]}


def prize(friends):
    return panel(friends.state, "stage")["answers"]["@boarders.prize"]


def foes_in_sight(friends):
    return [each["room"] for each in friends.view["people"] if each["foe"] and each["room"]]


def choose_any(friends, *wordings):
    friends.choose(next(label for label in friends.labels if label.startswith(wordings)))


def build(friends, label):
    choose_any(friends, "Build a defence", "Put the scrap")
    friends.choose(label)


def name_the_prize(friends):
    friends.choose("Say what they are after")
    friends.choose(prize(friends)["name"])


def idle_until(friends, enough):
    while not enough():
        choose_any(friends, "Keep watch", "Stand ready", "Think again", *dawdling(friends))


def dawdling(friends):
    """Before there is a watch to keep, dithering is the only harmless way to pass the time."""
    return ("Say what they are after",) if friends.left > 120 else ()


def time_left_when_the_bridge_falls(friends):
    idle_until(friends, lambda: "Storm your own bridge" in friends.labels)
    return friends.left


def test_a_barricade_on_the_bridge_holds_the_pirates_for_two_moves():
    open_doors, barricaded = boarded_by("pirates"), boarded_by("pirates")
    build(barricaded, "Barricade the bridge")
    assert time_left_when_the_bridge_falls(open_doors) - time_left_when_the_bridge_falls(barricaded) == 16


def test_ninjas_are_out_of_sight_until_one_trips_an_alarm():
    friends = boarded_by("ninjas")
    idle_until(friends, lambda: friends.left <= 125 and friends.prompt["kind"] == "hub")
    name_the_prize(friends)
    room = friends.view["whereabouts"]["here"]
    build(friends, "String an alarm")
    idle_until(friends, lambda: meters(friends).get("Ninjas aboard"))
    assert foes_in_sight(friends) == []
    idle_until(friends, lambda: foes_in_sight(friends))
    assert foes_in_sight(friends) == [room]


def test_naming_the_wrong_prize_costs_scrap_and_the_right_one_is_marked_on_the_plan():
    friends = boarded_by("pirates")
    friends.choose("Say what they are after")
    friends.choose(next(label for label in friends.labels if label != prize(friends)["name"]))
    assert meters(friends)["Scrap"] == 2
    name_the_prize(friends)
    marks = friends.view["whereabouts"]["marks"][f"@{prize(friends)['berth']}"]
    assert "the prize" in [each["text"] for each in marks]
