import pytest

from drifting.stories import library
from drifting.stories.bots.players import at_random
from drifting.stories.bots.solo_table import play_with
from drifting.stories.language.story import SHARED, SHARED_SCENES, VOYAGE


@pytest.mark.parametrize("story_id", [SHARED, SHARED_SCENES, VOYAGE, *library.playable_ids()])
def test_what_play_takes_on_trust_passes_every_check(story_id):
    assert library.shipped(story_id, check=True).problems == []


def test_a_story_plays_the_same_whether_it_is_compiled_at_once_or_as_it_goes(monkeypatch):
    as_it_goes = play_with(at_random, ["hunt"], 1).text
    at_once = {
        each.copy: each for each in (library.shipped(name, check=True) for name in ("hunt", SHARED_SCENES))
    }
    trusting = library.compiled
    monkeypatch.setattr(library, "compiled", lambda copy, shared: at_once.get(copy) or trusting(copy, shared))
    assert play_with(at_random, ["hunt"], 1).text == as_it_goes
