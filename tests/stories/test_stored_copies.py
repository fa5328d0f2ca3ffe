"""A run keeps its story. Never change a folder in runs/; `keep_runs.py` adds a release's."""

import json
from contextlib import closing
from io import BytesIO
from random import Random

import pytest

from drifting.host.limits import Limits
from drifting.store import history
from drifting.store.archive import import_table
from drifting.store.migrating import open_database
from drifting.stories import library
from drifting.stories.bots.players import careful
from drifting.stories.language import checks
from drifting.stories.runtime.space_man import BROKEN
from drifting.table import codec
from drifting.table.story.records import panel
from drifting.table.story.voting import PATIENCE_SECONDS
from tests.stories.keep_runs import RUNS, answers, exported
from tests.stories.small_stories import Friends, released, released_data, sheet, shelve, tale, written
from tests.stories.small_voyage import Sailors


@pytest.fixture
def database(tmp_path):
    with closing(open_database(tmp_path)) as opened:
        yield opened


@pytest.fixture
def rewrite_the_shelf(tmp_path, monkeypatch):
    def rewrite():
        for name in library.story_ids():
            shelve(tmp_path, name, json.dumps(written(id=name, opening="Rewritten.")))
        names = {"ship_name": "Rewritten", "man": "Rewritten", "woman": "Rewritten"}
        shelve(tmp_path, "shared", json.dumps(written(id="shared", words=names)))
        shelve(tmp_path, "shared_scenes", json.dumps(written(id="shared_scenes")))
        monkeypatch.setattr(library, "_TALES", tmp_path)
        assert library.shipped("hunt").title == "A Test"

    return rewrite


def imported(database, file):
    heading = import_table(database, file, "run.drift", Limits()).heading
    with database.reading() as connection:
        return Friends.at(history.load_state(connection, heading))


def play_on(friends):
    friends.wait(PATIENCE_SECONDS)
    while friends.prompt:
        option, way = careful(friends.view, Random(0))
        friends.answer("choose", option=option["id"], way=way["id"])
        friends.wait(PATIENCE_SECONDS)
    assert friends.view["ending"]["id"] != BROKEN, friends.view["ending"]["title"]
    return friends.lines


@pytest.mark.parametrize(
    "run", sorted(RUNS.glob("*/*.drift")), ids=lambda run: f"{run.parent.name}-{run.stem}"
)
def test_a_releases_run_goes_on_as_it_would_have_though_every_tale_is_rewritten(
    run, database, rewrite_the_shelf
):
    rewrite_the_shelf()
    with run.open("rb") as file:
        friends = imported(database, file)
    assert answers(friends) == json.loads(run.with_name("expected.json").read_bytes())[run.stem]
    assert not any("Rewritten" in line for line in play_on(friends))


@pytest.mark.parametrize("voyage", sorted(RUNS.glob("*/voyage.export")), ids=lambda each: each.parent.name)
def test_a_releases_voyage_sails_on_to_its_end_with_all_that_it_had_gathered(voyage, database):
    with voyage.open("rb") as file:
        sailors = Sailors.at(imported(database, file).state)
    sailors.episode("Get hurt")
    assert {"The goat bleats.", "Dob is free."} <= set(sailors.lines)
    sailors.agree("Sail")
    sailors.sail_on()
    sailors.agree("Go home")
    assert [each["story"] for each in sailors.voyage["chapters"]] == ["alpha", "beta", "gamma", "last"]
    assert [each["count"] for each in sailors.voyage["stores"]] == [4300]


def test_an_option_that_the_first_release_had_used_up_stays_used_up(database):
    with (RUNS / "1.0.0" / "file.drift").open("rb") as file:
        friends = imported(database, file)
    left = friends.labels
    friends.choose("Shut the door")
    while friends.labels[-1] != "Shut the door":
        friends.choose(friends.labels[0])
    assert friends.labels == left


def test_a_run_takes_its_stories_with_it_to_a_server_that_has_others(database, rewrite_the_shelf):
    friends, file = Friends("hunt", "air"), BytesIO()
    exported(friends, database, file)
    at_home = play_on(Friends.at(friends.state))
    rewrite_the_shelf()
    library.compiled.cache_clear()
    assert play_on(imported(database, file)) == at_home


def test_a_story_that_was_fit_to_begin_is_finished_whatever_a_later_check_says(monkeypatch, request):
    friends = Friends(tale())
    monkeypatch.setattr(checks, "check", lambda scope: scope.problem("this is out of fashion."))
    library.compiled.cache_clear()
    request.addfinalizer(library.compiled.cache_clear)
    assert "Too late." in play_on(friends)


def test_a_latecomer_is_tagged():
    friends = Friends(tale(), players=("ana", "bo", "cy"), begin=False)
    friends.rule({"do": "set", "who": "tank", "owner": "ana"})
    friends.send({"do": "add", "character": {**sheet("Vex"), "id": "new", "name": "New"}}, by="cy")
    friends.choose("Begin")
    friends.wait(PATIENCE_SECONDS)
    assert next(each["tags"] for each in friends.view["traits"] if each["who"] == "new") == ["computers"]


def test_the_copy_is_small_stored_once_and_shown_to_nobody():
    friends = Friends(released("hunt"))
    play_on(friends)
    copies = panel(friends.state, "playbill")["copies"]
    assert sum(map(len, copies.values())) < len(json.dumps(released_data()["hunt"])) * 0.6
    start = copies["hunt"][:40]
    assert sum(start.encode() in codec.dump_event(each) for each in friends.events) == 1
    assert start not in json.dumps([friends.view, friends.lines])


def test_an_option_keeps_its_id_when_others_come_before_it():
    def ids(*labels):
        situation = {"text": "Oh.", "options": [{"label": each} for each in labels]}
        return list(tale(opening={"next": "oh"}, situations={"oh": situation}).approaches)

    assert ids("Hide", "Run") == ids("Shout", "Hide", "Run")[1:]
    assert len(ids("Run", "Run")) == 2
