import re
from pathlib import Path

import pytest

from drifting.stories import library
from drifting.stories.runtime import space_man
from tests.stories.small_voyage import EPISODES, Sailors, voyage_data

TALES = ("hunt", "derelict", "air", "boarders", "mercenaries", "crash", "computer")


def sailors_whose_port(*steps, **scenes):
    data = voyage_data()
    data["scenes"]["port"]["text"] += steps
    data["scenes"] |= scenes
    voyage = library.from_data(data, "season.yaml")

    class OnThisVoyage(Sailors):
        def start(self, seed=1):
            self.rule(space_man.launch(self.state, seed, "the Sieve", EPISODES, voyage=voyage))
            self.wait(0)

    return OnThisVoyage()


@pytest.mark.parametrize("tale", TALES)
def test_every_ending_leaves_something(tale):
    assert [name for name, ending in library.shipped(tale).file.endings.items() if not ending.leaves] == []


@pytest.mark.parametrize("tale", TALES)
def test_every_legacy_can_bring_on_a_scene_of_the_voyage(tale):
    files = (Path(library.__file__).parent / "tales" / "voyage").glob("*.yaml")
    conditions = re.findall(r"^    when: .*", "\n".join(each.read_text() for each in files), re.MULTILINE)
    awaited = set(re.findall(r"past\('(\w+)'\)", " ".join(conditions)))
    assert set(library.shipped(tale).file.legacies) <= awaited


def test_a_fact_that_brings_on_a_scene_is_recalled_and_one_that_only_might_have_is_not():
    sailors = sailors_whose_port(
        {"draw": "echoes"},
        bleat={"pool": "echoes", "when": "past('goat')", "text": "A bleat."},
        sorry={"pool": "echoes", "when": "past('dob_aboard')", "text": "An apology."},
    )
    sailors.episode("Win a goat")
    assert "goat" in sailors.recalls
    assert "dob_aboard" not in sailors.recalls


def test_a_legacy_is_marked_as_added_when_only_an_episode_from_a_file_knows_it():
    sailors = sailors_whose_port({"each": "[l for l in legacies if l.added]", "then": "New: <it.name>."})
    sailors.episode("Take him in")
    sailors.episode("Win a goat")
    assert {each for each in sailors.lines if each.startswith("New:")} == {"New: a goat."}


def test_a_stand_in_takes_the_part_of_a_regular_who_has_retired():
    sailors = sailors_whose_port({"if": "dob.met", "then": {"set": "dob.retired = 1"}})
    sailors.episode("Win a goat")
    sailors.to_the_meeting()
    assert not any("You again." in each for each in sailors.lines)
    assert any("Wilf" in each for each in sailors.lines)
