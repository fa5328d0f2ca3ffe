"""Something Is Eating People: the trail, and the last of the light."""

from pathlib import Path

from drifting.files import read_data
from drifting.stories import library
from tests.stories.small_stories import Friends

FILE = Path(library.__file__).parent / "tales" / "hunt" / "hunt.yaml"


def after(*steps):
    """The hunt, with these steps at the end of its opening and only its last event."""
    data = read_data(FILE)
    events = {name: {**each, "when": "left > 999"} for name, each in data["events"].items()}
    events["last_glimmer"] = data["events"]["last_glimmer"]
    changes = {"opening": [*data["opening"], *steps], "events": events}
    return Friends(library.from_data(data | changes, "hunt.yaml"))


def test_a_trap_that_is_laid_as_the_lights_fail_gets_one_try():
    friends = after({"set": "here.trap = 1"}, {"delay": 999})
    assert friends.prompt["question"] == "What does it like?"


def test_nothing_is_offered_that_can_only_tell_what_is_known():
    friends = after(*[{"clue": "beast"}, {"clue": "nest"}] * 3)
    assert {label.split()[0] for label in friends.labels} <= {"Scavenge", "Hunt", "Fetch"}
