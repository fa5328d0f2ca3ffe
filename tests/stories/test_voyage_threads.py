"""The shipped voyage's three threads, with a stub in place of every episode."""

from functools import cache
from pathlib import Path

import pytest

from drifting.stories import library
from drifting.stories.bots.players import careful
from drifting.stories.bots.voyages import sail_with
from drifting.stories.language.folders import joined, read_folder
from drifting.stories.language.packing import packed

STUB = {
    "format": "drift-story/2",
    "id": "stub",
    "title": "Stub",
    "blurb": "Nothing happens.",
    "goal": "Arrive.",
    "clock": {"name": "Time", "size": 10},
    "opening": {"next": "arrive"},
    "scenes": {"arrive": {"options": [{"label": "Arrive", "do": {"end": "there"}}]}},
    "timeout": [],
    "wipeout": {"end": "there"},
    "endings": {"there": {"title": "There", "won": True, "text": "You arrive."}},
}

# Each truth, with words that only its turn has, and words that only its finale has.
TRUTHS = [
    ("ledger", "captain", "The Bottom Plate", "Lot One"),
    ("ledger", "books", "Knit One, Carry One", "End to End"),
    ("room", "child", "Ready or Not", "ninety-eight"),
    ("room", "fold", "Mind Your Head", "look at the state of you"),
    ("twin", "actors", "The Prompt Copy", "The Cup"),
    ("twin", "echo", "The first gate stammered", "Routine Maintenance"),
]


@cache
def shipped_data():
    return joined(read_folder(Path(library.__file__).parent / "tales" / "voyage"))[0]


def sail(thread, truth, **changes):
    data = shipped_data()
    data = data | {
        "secrets": data["secrets"] | {"thread": repr(thread), f"{thread}_truth": repr(truth)},
        "episodes": {name: data["episodes"][name] for name in ("from_a_file", f"{thread}_finale")},
        **changes,
    }
    voyage = library.compiled(packed(data), library.shipped(library.SHARED).copy)
    return sail_with(careful, 1, [library.from_data(STUB, "stub.yaml")], voyage)


@pytest.mark.parametrize(("thread", "truth", "turn", "finale"), TRUTHS)
def test_a_thread_turns_in_the_middle_and_its_truth_decides_the_finale(thread, truth, turn, finale):
    voyage = sail(thread, truth)
    assert [number for number, each in enumerate(voyage.episodes) if turn in each["text"]] == [4]
    assert finale in voyage.episodes[-1]["text"]
    assert voyage.ending in shipped_data()["episodes"][f"{thread}_finale"]["endings"]
    assert not [each for each in voyage.slips if f"{thread}_" in each]


@pytest.mark.parametrize(("thread", "truth", "turn", "finale"), TRUTHS[::2])
def test_a_finale_can_be_played_when_every_port_of_its_thread_was_missed(thread, truth, turn, finale):
    voyage = sail(thread, truth, routines=shipped_data()["routines"] | {f"{thread}_port": []})
    assert not any(turn in each["text"] for each in voyage.episodes)
    assert finale in voyage.episodes[-1]["text"]
    assert not [each for each in voyage.slips if f"{thread}_" in each]
