"""The crew's own scenes, which every story in scenes plays in its interludes."""

from collections import Counter
from random import Random

import pytest

from drifting.characters import random_crew
from drifting.rules.house import HouseRules
from drifting.stories import library
from drifting.stories.bots.players import at_random
from drifting.stories.bots.solo_table import SoloTable, play_out
from drifting.stories.effects.flow import eligible
from drifting.stories.language.run import CREW
from drifting.stories.language.story import SHARED_SCENES
from drifting.stories.language.tags import TAGS
from drifting.stories.runtime import scenes
from drifting.stories.runtime.space_man import resumed
from drifting.stories.runtime.stored_copies import stories_at

SHARED = library.shipped(SHARED_SCENES)
OWN_POOLS = {"own", "own_any_want"}


def lulls(*first_steps):
    """Three interludes, after one choice and before another."""
    data = {
        "format": "drift-story/2",
        "id": "lulls",
        "title": "Lulls",
        "blurb": "Three lulls.",
        "goal": "Wait.",
        "trouble": "the leak",
        "clock": {"name": "Time", "size": 30},
        "marks": {"longing": {}, "resolve": {}},
        "opening": [*first_steps, {"next": "before"}],
        "scenes": {
            "before": {
                "options": [{"label": "Start"}],
                "then": [{"interlude": 1}, {"interlude": 2}, {"interlude": 3}, {"next": "after"}],
            },
            "after": {"options": [{"label": "Stop", "do": {"end": "done"}}]},
        },
        "timeout": {"end": "done"},
        "wipeout": {"end": "done"},
        "endings": {"done": {"title": "Done", "won": True, "text": "Done."}},
    }
    return library.from_data(data, "lulls.yaml")


def begun(story, seed=1, crew=3):
    rng = Random(seed)
    table = SoloTable([random_crew(rng, HouseRules()) for _ in range(crew)])
    table.begin([story], seed)
    return table


def scenes_played(story, seed, crew=3):
    """Each shared scene that asked for a choice, with whose it was; and the run at its end."""
    table, played = begun(story, seed, crew), {}

    def watching(view, rng, senses):
        run = resumed(table.state, stories_at(table.state))
        source, _, name = run.memory.staged.partition(":")
        if source == SHARED_SCENES:
            played[name] = run.memory.star
        return at_random(view, rng)

    play_out(watching, table, seed)
    return played, resumed(table.state, stories_at(table.state))


def pool_of(name):
    return SHARED.situations[name].pools[0]


@pytest.fixture(scope="module")
def fresh_run():
    """Makes a run that is between scenes, in which the first Crew Member has a Flaw with these tags."""
    state = begun(lulls()).state

    def made(flaw_tags=tuple(TAGS)):
        run = resumed(state, stories_at(state))
        star = run.crew[0].id
        run.panels.traits = [{"who": star, "kind": "flaw", "text": "a flaw", "tags": list(flaw_tags)}]
        run.story, run.memory.scene, run.memory.it = run.stories[SHARED_SCENES], None, CREW + star
        return run, CREW + star

    return made


@pytest.mark.parametrize("crew", [3, 6])
def test_each_crew_member_gets_a_scene_of_their_own_and_the_lulls_stay_short(crew):
    story = lulls()
    for seed in range(6):
        played, run = scenes_played(story, seed, crew)
        stars = {star for name, star in played.items() if pool_of(name) in OWN_POOLS}
        assert stars == {CREW + each.id for each in run.crew}
        assert len(played) <= crew + 2
        assert run.spent == 0


def test_a_settled_want_has_no_more_stages():
    story = lulls({"each": "crew", "then": {"set": "it.longing = 3; it.resolve = 2"}})
    pools = Counter(pool_of(name) for seed in range(4) for name in scenes_played(story, seed)[0])
    assert pools["own_any_want"] >= 12
    assert not pools["own"]


def test_every_want_has_two_openings_and_one_scene_for_each_later_stage(fresh_run):
    run, star = fresh_run()
    for want in SHARED.file.wants:
        counts = []
        for longing in range(5):
            run.values |= {f"{star}.want": want, f"{star}.longing": longing}
            counts.append(len(eligible(run, run.story, "own")))
        assert counts == [2, 1, 1, 1, 0], want


def test_a_flaw_with_any_tag_can_start_trouble(fresh_run):
    runs = {tag: fresh_run([tag])[0] for tag in TAGS}
    assert [tag for tag, run in runs.items() if not eligible(run, run.story, "flaw_trouble")] == []


def stage(run, name):
    run.queue(SHARED_SCENES, name)
    scenes.go_on(run)


def outcomes(scene):
    for approach in (*scene.options, *scene.setting.ideas):
        yield approach, approach.success
        if approach.roll:
            yield approach, approach.fail


@pytest.mark.parametrize("alone", [False, True])
def test_every_scene_can_be_played_to_every_outcome(fresh_run, alone):
    for name, scene in SHARED.situations.items():
        for approach, result in outcomes(scene):
            run, star = fresh_run()
            if alone:
                run.values |= {f"{CREW}{each.id}.away": "elsewhere" for each in run.crew[1:]}
                if approach.needs or "mates" in str(SHARED.file.scenes[name].when):
                    continue
            stage(run, name)
            assert approach.label(run), approach.place
            before = len(run.told)
            approach.do.do(run)
            result.do(run)
            assert len(run.told) > before, approach.place
            scene.setting.then.do(run)
            assert run.memory.slips == []
            assert run.get(star, "longing") == (pool_of(name) == "own"), approach.place
            comes_to_a_head = str(SHARED.file.scenes[name].when).endswith("longing == 3")
            assert bool(run.get(star, "resolve")) == comes_to_a_head, approach.place


def test_a_choice_at_the_first_stage_comes_back(fresh_run):
    for want in SHARED.file.wants:
        run, star = fresh_run()
        run.values[f"{star}.want"] = want
        for scene in eligible(run, run.story, "own"):
            for approach, result in outcomes(scene):
                if approach in scene.options:
                    stage(run, scene.id)
                    approach.do.do(run)
                    result.do(run)
                    run.memory.scene, run.told = None, []
                    stage(run, f"{want}_later")
                    assert run.told, approach.place
