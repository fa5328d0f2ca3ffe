"""One main plot with subplots; and whatever the first release played, singly or mixed."""

from itertools import combinations

import pytest

from drifting.errors import BadInput
from drifting.stories import library
from drifting.stories.bots import scorecard
from drifting.stories.bots.players import at_random, careful
from drifting.stories.bots.solo_table import play_with
from drifting.stories.runtime import stored_copies
from tests.stories.small_stories import in_scenes, released, released_data, tale

RELEASED = [each for each in released_data() if each != "shared"]
LISTS = [*combinations(RELEASED, 2), *combinations(RELEASED, 3)]
STOP = {"options": [{"label": "Stop", "do": {"end": "late"}}]}


def with_a_subplot(name, last=()):
    parts = {f"part{n}": {"text": [f"{name} {n}.", *(last if n == 3 else ())]} for n in (1, 2, 3)}
    lulls = [{"interlude": n} for n in (1, 2, 3)]
    return in_scenes(
        {"main": {"text": f"{name} in full.", "then": [*lulls, {"next": "stop"}]}, "stop": STOP, **parts},
        id=name,
        subplot={
            "parts": list(parts),
            "outcomes": {"unfinished": f"{name} drags on.", "done": f"{name} is done."},
        },
    )


def told(run, *names):
    return [line for line in run.text.splitlines() if line.startswith((*names, "Too late"))]


def test_a_subplot_has_a_part_in_each_interlude_and_its_outcome_after_the_one_ending():
    stories = [with_a_subplot("ham"), with_a_subplot("egg", [{"settle": "done"}]), with_a_subplot("jam")]
    run = play_with(careful, stories, 1, main="ham")
    parts = [f"{name} {n}." for n in (1, 2, 3) for name in ("egg", "jam")]
    assert told(run, "ham", "egg", "jam") == [
        "ham in full.",
        *parts,
        "Too late.",
        "egg is done.",
        "jam drags on.",
    ]
    assert run.ending == "ham:late+egg:done+jam:unfinished"


def test_the_seed_picks_the_main_plot():
    stories = [with_a_subplot("ham"), with_a_subplot("egg")]
    assert {stored_copies.playbill(stories, seed).subplots[0] for seed in range(8)} == {"ham", "egg"}


def test_a_subplot_cannot_end_the_story():
    with pytest.raises(BadInput, match="a subplot can't end the story"):
        play_with(careful, [with_a_subplot("ham"), with_a_subplot("egg", [{"end": "late"}])], 1, main="ham")


def test_two_stories_in_scenes_that_have_no_subplot_do_not_mix():
    with pytest.raises(BadInput, match="it has no subplot"):
        play_with(careful, [in_scenes({"a": STOP}, id=name) for name in ("ham", "egg")], 1)


def test_a_file_of_the_first_format_is_the_main_plot_and_its_clock_brings_the_subplot_round():
    run = play_with(careful, [tale(), with_a_subplot("egg")], 1)
    assert told(run, "egg") == ["egg 1.", "egg 2.", "egg 3.", "Too late.", "egg drags on."]


@pytest.mark.parametrize("story_id", RELEASED)
def test_a_released_tale_plays_as_a_file_alone_with_another_and_with_the_shelfs(story_id):
    story, at = released(story_id), RELEASED.index(story_id)
    alone = play_with(careful, [story], at)
    paired = play_with(at_random, [story, released(RELEASED[at - 1])], at)
    with_shelf = play_with(at_random, [story, RELEASED[at - 2], RELEASED[at - 3]], at)
    assert alone.ending in story.endings
    assert [len(each.ending.split("+")) for each in (paired, with_shelf)] == [2, 3]
    assert scorecard.blanks("\n".join(each.text for each in (alone, paired, with_shelf))) == []


@pytest.mark.parametrize("mix", LISTS, ids="+".join)
def test_every_list_of_ids_that_the_first_release_played_still_plays_to_its_end(mix):
    seed = LISTS.index(mix)
    run = play_with(careful if seed % 2 else at_random, mix, seed)
    assert [part.split(":")[0] for part in run.ending.split("+")] == [
        each for each in library.story_ids() if each in mix
    ]
    assert scorecard.blanks(run.text) == []


@pytest.mark.parametrize("seed", range(4))
def test_a_mix_with_no_main_plot_named_is_titled_by_the_one_drawn(seed):
    stories = [library.shipped(each) for each in ("hunt", "air", "crash")]
    subplots = stored_copies.playbill(stories, seed).subplots
    [main] = [each for each in stories if each.id not in subplots]
    assert stored_copies.title_of(stories, seed, None).startswith(f"{main.title} + ")
