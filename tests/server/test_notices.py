"""Notices from a real server to a listener on loopback, with a second in place of the minute."""

import sqlite3
import sys
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from drifting.notices.services import NOT_INSTALLED
from drifting.server.app import create_app
from drifting.server.config import Config
from drifting.server.database_hub import DatabaseHub
from drifting.server.notifier import no_progress
from drifting.store import channels
from drifting.store.channels import Channel
from drifting.store.migrating import open_database
from tests.listeners import PASSWORD, Listener
from tests.server.cast import HACK, LURKER, VEX
from tests.server.story_tables import story_after, story_table, upload
from tests.serving import HOST_KEY, Server, bearer, eventually, ok
from tests.store.zips import members

QUICK = {"DRIFT_MAX_NOTICE_SECONDS": "1"}
ADAS_TURN = "Waiting for Ada to take a turn for Vex."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), env=QUICK) as running:
        yield running


@pytest.fixture
def channel():
    with Listener() as listening:
        yield listening


def as_host(seat, method, path="", **body):
    return seat.holding(seat.server.host_key).request(method, f"/notifications{path}", json=body or None)


def connect(seat, *listeners):
    assert as_host(seat, "PUT", urls=[each.url for each in listeners]).status_code == 204


def listed(seat):
    return ok(as_host(seat, "GET"))["channels"]


def start_fight(space_man, ada):
    ada.do("add", character=VEX)
    space_man.do("approve", who="vex")
    space_man.do("start")


def end_evening(space_man):
    """Gives the recap. Whatever was due earlier reaches the channel before it does."""
    space_man.do("say", text="Good night")
    space_man.do("end_evening")
    return space_man.television().get("/journal")["evenings"][-1]["text"]


def test_the_channel_hears_whose_move_it_is_only_once_they_have_gone(space_man, ada, channel):
    connect(space_man, channel)
    with ada.socket():
        start_fight(space_man, ada)
        recap = end_evening(space_man)
        assert channel.heard(1) == [recap]
    assert channel.heard(2) == [recap, ADAS_TURN]
    assert channel.posts[1]["title"] == "The Leaky Bucket"


def test_everyone_who_owes_a_story_a_choice_is_in_one_notice(server, channel):
    ada = story_table(server)
    ada.join("@everyone")
    ada.post("/story", file=upload())
    story_after(ada)
    connect(ada, channel)
    assert channel.heard(1) == ["Waiting for Ada and (at)everyone to choose."]


def test_the_recap_is_the_televisions_and_earlier_evenings_get_none(space_man, ada, channel):
    end_evening(space_man)
    connect(space_man, channel)
    space_man.do("add", character=VEX)
    space_man.do("add", character=LURKER, hidden=True)
    space_man.do("task", **HACK, dice=[20])
    space_man.do("fall", who="lurker", metres=500, dice=[20])
    recap = end_evening(space_man)
    assert "Lurker" in space_man.get("/journal")["evenings"][-1]["text"]
    assert channel.heard(1) == [recap]
    assert "Vex" in recap
    assert "Lurker" not in str(channel.posts)
    assert channel.posts[0]["title"].startswith("The Leaky Bucket, evening 2: ")


def test_an_address_is_never_given_back_and_goes_with_its_table(server, space_man, channel):
    channel.status = 404
    connect(space_man, channel)
    tried = as_host(space_man, "POST", "/test")
    assert ok(tried)["channels"][0]["failed"]
    assert "did not reach its JSON channel" in server.stderr
    exported = space_man.request("GET", "/export").content
    seen = [
        tried.text,
        listed(space_man),
        space_man.view(),
        space_man.log(),
        members(exported),
        server.stderr,
    ]
    assert PASSWORD not in str(seen)
    assert channel.host not in str(seen)

    def rows():
        with closing(sqlite3.connect(server.data / "drift.db")) as database:
            query = "SELECT count(*) FROM {} WHERE table_id = ?"
            return [
                database.execute(query.format(name), [space_man.table]).fetchone()[0]
                for name in ("channels", "notice_progress")
            ]

    assert rows() == [1, 1]
    ok(space_man.request("DELETE"))
    assert rows() == [0, 0]
    assert as_host(space_man, "PUT", urls=[channel.url]).status_code == 404


def test_channels_are_added_tried_and_removed_one_at_a_time(space_man, channel):
    assert as_host(space_man, "POST", "/test").status_code == 409
    for url in (channel.url, channel.url, f"{channel.url}/other"):
        ok(as_host(space_man, "POST", url=url))
    first, second = listed(space_man)
    ok(as_host(space_man, "DELETE", f"/{first['id']}"))
    for channel.status, failed in ((500, True), (200, False)):
        [tried] = ok(as_host(space_man, "POST", "/test"))["channels"]
        assert (tried["id"], bool(tried["failed"])) == (second["id"], failed)
    assert len(channel.posts) == 2
    connect(space_man)
    assert listed(space_man) == []


def test_a_bad_list_changes_nothing_and_is_not_quoted(space_man, channel):
    connect(space_man, channel)
    before = listed(space_man)
    for urls, status, why in (
        ([channel.url, f"nothing://{PASSWORD}"], 422, "urls #2: Apprise can't use"),
        (["syslog://"], 422, "own desktop"),
        (channel.url, 422, "Send it as"),
        ([[channel.url]], 422, "Send it as"),
        ([channel.url] * 11, 413, "DRIFT_MAX_CHANNELS"),
    ):
        reply = as_host(space_man, "PUT", urls=urls)
        assert reply.status_code == status
        assert why in reply.json()["error"]
        assert PASSWORD not in reply.text
    assert listed(space_man) == before


def test_a_hanging_channel_holds_up_nothing_and_a_restart_repeats_and_forgets_nothing(server, channel):
    told, untold = server.open_table("Told"), server.open_table("Untold")
    with Listener() as hanging:
        hanging.answering.clear()
        ok(as_host(told, "PUT", urls=[f"{hanging.url}?rto=600", channel.url]))
        start_fight(told, told.join("Ada"))
        assert hanging.heard(1) == channel.heard(1) == [ADAS_TURN]
        start_fight(untold, untold.join("Ada"))
        server.process.terminate()
        server.process.wait(10)  # sooner than the channel would be given up on
    with closing(open_database(server.data)) as database, database.writing() as connection:
        waiting = Channel("one", "JSON", channel.url.encode(), added=1)
        channels.change(connection, untold.table, lambda _: [waiting], no_progress())
    server.start()
    channel.heard(2)  # though nobody has opened a table
    recap = end_evening(told)
    assert channel.heard(3) == [ADAS_TURN, ADAS_TURN, recap]
    assert [post["title"] for post in channel.posts[:2]] == ["Told", "Untold"]


def test_two_servers_on_one_postgresql_send_each_notice_once(tmp_path, postgres, channel):
    flags = "--database", postgres.new_database()
    with Server(tmp_path, *flags, env=QUICK) as one, Server(tmp_path, *flags, env=QUICK) as other:
        space_man = one.open_table()
        connect(space_man, channel)
        connect(space_man.at(other), channel)
        start_fight(space_man, space_man.at(other).join("Ada"))
        channel.heard(1)
        recaps = []
        for at in (one, other):
            recaps.append(end_evening(space_man.at(at)))
            channel.heard(1 + len(recaps))
        ok(as_host(space_man, "POST", "/test"))
        assert channel.heard(4)[:-1] == [ADAS_TURN, *recaps]
        ok(space_man.request("DELETE"))
        eventually(lambda: as_host(space_man.at(other), "GET").status_code == 404)
        assert one.stderr == other.stderr == ""


def test_without_apprise_the_host_is_told_how_to_get_it(tmp_path, channel, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    app = create_app(DatabaseHub(Config(host_key=HOST_KEY), open_database(tmp_path)))
    with TestClient(app, headers=bearer(HOST_KEY)) as client:
        path = f"/api/tables/{ok(client.post('/api/tables', json={'name': 'Friday'}))['table']}/notifications"
        assert client.put(path, json={"urls": [channel.url]}).json() == {"error": NOT_INSTALLED}
        assert client.put(path, json={"urls": []}).status_code == 204
