"""Every shipped story, played a few times. `benchmarks/stories.py` measures them in full."""

import pytest

from drifting.rules.attributes import ATTRIBUTES
from drifting.stories import library
from drifting.stories.bots import scorecard
from drifting.stories.kit import kit
from drifting.table.view.table import view
from tests.table.playing import ANA, SPACE_MAN, Table

IDS = library.story_ids()


@pytest.mark.parametrize("story_id", IDS)
def test_a_story_is_big_enough_and_uses_every_attribute(story_id):
    story = library.shipped(story_id)
    assert len(story.situations) >= 25
    assert len(story.endings) >= 5
    assert {name for each in story.approaches.values() for name in each.roll or ()} == set(ATTRIBUTES)


@pytest.mark.parametrize("story_id", IDS)
def test_care_pays_runs_differ_and_nothing_slips(story_id):
    card = scorecard.measure([library.shipped(story_id)], runs=6)
    assert card.careful_wins > card.random_wins
    assert max(card.repeats(card.careful)) <= 0.5
    assert (card.blanks, card.slips) == ([], {})


def test_the_list_names_every_tale():
    folders = {each.parent.name for each in library._TALES.glob("*/*.yaml")}
    assert folders - {"shared", "shared_scenes", "voyage"} == set(IDS)


def test_the_list_says_what_the_stories_say():
    stories = map(library.shipped, IDS)
    listed = [(s.id, s.title, s.blurb, s.endings) for s in library.shelf()]
    assert listed == [(s.id, s.title, s.blurb, len(s.endings)) for s in stories]


def test_a_kits_notes_are_in_the_order_of_reading():
    titles = [each["title"] for each in reversed(kit(["hunt"], 5)) if each["do"] == "note"]
    title = library.shipped("hunt").title
    assert titles[:3] == [title, f"{title}: secrets", f"{title}: twists"]


def test_the_scorecard_sees_blanks_and_counts_only_long_sentences_without_digits():
    assert len(scorecard.blanks("Hello, <cook>.\nIn the the galley.\nAsk @hunt.cook\n> Fine, thanks.")) == 3
    text = "Too short to count. This one has six whole words. This one has 6 whole words."
    assert scorecard.sentences(text) == {"This one has six whole words."}


@pytest.mark.parametrize("story_id", IDS)
def test_a_kit_loads_for_a_human_space_man_and_keeps_its_secrets(story_id):
    table, title = Table(), library.shipped(story_id).title
    for command in kit([story_id], 5):
        table.send(command.pop("do"), **command)
    own, players = view(table.state, SPACE_MAN), view(table.state, ANA)
    notes = {each["title"]: each["text"] for each in own["notes"]}
    assert notes[f"{title}: twists"].count("- ") >= 5
    assert len(notes[f"{title}: secrets"]) > 100
    assert scorecard.blanks("\n".join(notes.values())) == []
    assert own["maps"] and own["clocks"] and own["cast"] and len(own["zones"]) >= 4
    assert [each["title"] for each in players["notes"] if title in each["title"]] == [title]
