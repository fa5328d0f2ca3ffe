"""Two real servers on one PostgreSQL, with players of one table on each."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from drifting.store import blobs
from drifting.store.migrating import open_database
from tests.server.cast import VEX
from tests.serving import Server, eventually, ok, said
from tests.store.zips import members


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def server(tmp_path_factory, url):
    with Server(tmp_path_factory.mktemp("first"), "--database", url, host_key=None) as running:
        yield running


@pytest.fixture(scope="module")
def other(tmp_path_factory, url):
    with Server(tmp_path_factory.mktemp("second"), "--database", url, host_key=None) as running:
        yield running


@pytest.fixture
def ada(space_man, other):
    return space_man.at(other).join("Ada")


def test_both_have_one_host_key_and_each_sees_at_once_what_the_other_stored(server, other, space_man, ada):
    assert server.host_key == other.host_key
    for n in range(5):
        ada.do("add", character=VEX | {"id": f"vex{n}"})
        space_man.do("approve", who=f"vex{n}")
        assert ada.view()["cast"][n]["approval"] == "approved"


def test_racing_commands_get_one_order_and_a_retry_at_the_other_server_lands_once(
    server, other, space_man, ada
):
    sends = [
        (seat.at(at), f"{name} {n}")
        for n in range(25)
        for name, seat in (("S", space_man), ("A", ada))
        for at in (server, other)
    ]
    with space_man.socket() as laptop, ada.socket() as phone, ThreadPoolExecutor(8) as threads:
        receipts = list(threads.map(lambda each: each[0].do("say", id=each[1], text=each[1]), sends))
        assert receipts[::2] == receipts[1::2]
        space_man.do("say", text="done")
        laptop.until_said("done")
        phone.until_said("done")
    assert said(laptop.entries) == said(phone.entries) == ada.chat()
    assert sorted(ada.chat()) == sorted({text for _, text in sends} | {"done"})


def test_a_real_time_clock_rings_once(server, other, space_man, ada):
    with space_man.socket() as laptop, ada.socket() as phone:
        for n in range(5):
            space_man.do("add_clock", name=f"Clock {n}", kind="real", value=0.3)
        for screen in (laptop, phone):
            screen.until(lambda screen=screen: [clock["value"] for clock in screen.view["clocks"]] == [0] * 5)
    assert [line["what"] for entry in ada.log() for line in entry["lines"]].count("clock_rang") == 5
    assert "Traceback" not in server.stderr + other.stderr


def test_a_seat_taken_away_at_one_server_is_gone_at_once_at_the_other(space_man, ada):
    with ada.socket() as phone:
        space_man.post(f"/seats/{ada.id}/link")
        assert ada.attempt("say", text="Still me").status_code == 401
        space_man.do("say", text="Now that she has gone")
        with pytest.raises(ConnectionClosed, match="4401"):
            phone.until(lambda: False)
    assert said(phone.entries) == []


def test_a_change_made_while_a_listener_was_away_still_reaches_its_screens(postgres, space_man, ada):
    with ada.socket() as phone:
        listening = "FROM pg_stat_activity WHERE query = 'LISTEN drift'"
        eventually(lambda: postgres.execute(f"SELECT pg_terminate_backend(pid, 5000) {listening}") >= 2)
        space_man.do("say", text="Did you get that?")
        phone.until_said("Did you get that?")


def test_pictures_and_the_library_are_shared(url, tmp_path, other, space_man):
    with closing(open_database(tmp_path, url)) as database, database.writing() as connection:
        blobs.put(connection, space_man.table, [blobs.Blob("deck", "image/png", b"a picture")])
    space_man.post("/library", baddies=[VEX])
    there = space_man.at(other)
    assert members(there.request("GET", "/export").content)["pictures/0"] == b"a picture"
    assert there.get("/library")["baddies"][0]["name"] == "Vex"


@pytest.mark.parametrize("odd", ["\0", "\ud83d"])
def test_nul_and_half_an_emoji_are_refused_everywhere(server, space_man, odd):
    text, quoted = f"a{odd}b", "%00" if odd == "\0" else "%ED%A0%BD"
    bodies = {
        "/commands": {"id": text, "do": "say", "text": text},
        "/seats": {"invite": space_man.invite, "name": text},
        "/preview": {"invite": text},
        "/claims": {"invite": space_man.invite, "seat": text},
        "/library": {"baddies": [VEX | {"name": text, text: 1}]},
        "/roll-preview": {"do": text},
    }
    replies = [space_man.request("POST", path, content=json.dumps(body)) for path, body in bodies.items()]
    replies += [
        server.request("POST", "/api/tables", server.host_key, content=json.dumps({"name": text})),
        server.request("GET", f"/api/tables/{quoted}", space_man.token),
        space_man.request("GET", f"/log?after={quoted}"),
        space_man.request("DELETE", f"/library/baddies?name={quoted}"),
        space_man.request("DELETE", f"/seats/{quoted}"),
    ]
    assert [
        reply.url.path for reply in replies if not (reply.is_client_error and reply.json()["error"])
    ] == []
    assert said(space_man.do("say", text="A whole one: 🚀")["entries"]) == ["A whole one: 🚀"]


def test_an_absent_database_is_a_clear_refusal_and_both_recover_with_no_restart(
    postgres, server, space_man, ada
):
    with ada.socket() as phone:
        postgres.stop()
        try:
            refusals = [space_man.attempt("say", id="1", text="Hello?"), server.request("GET", "/healthz")]
        finally:
            postgres.start()
        for refusal in refusals:
            assert (refusal.status_code, "database can't be reached" in refusal.json()["error"]) == (
                503,
                True,
            )
        assert ada.chat() == []
        space_man.do("say", id="1", text="Hello?")
        phone.until_said("Hello?")


def test_when_one_server_is_killed_its_players_carry_on_at_the_other(server, other, space_man, ada):
    with space_man.socket() as laptop:
        receipt = ada.do("say", id="last", text="It's getting dark")
        other.kill()
        space_man.do("say", text="Over here")
        moved = ada.at(server)
        with moved.socket(after=receipt["entries"][0]["id"]) as phone:
            assert said(phone.entries) == ["Over here"]
        assert moved.do("say", id="last", text="It's getting dark") == receipt
        ok(moved.attempt("say", text="That's better"))
        laptop.until_said("That's better")
    assert said(laptop.entries) == ["It's getting dark", "Over here", "That's better"]
