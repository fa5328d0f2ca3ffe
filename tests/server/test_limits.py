import re
import resource
import time
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from drifting.errors import BadInput
from drifting.host.limits import Limits
from tests.server.cast import LURKER
from tests.serving import Server, eventually, ok
from tests.store.zips import members, zipped

LOW = {
    "SEATS": 3,
    "CLAIMS": 1,
    "SOCKETS": 2,
    "LIBRARY": 2,
    "EVENTS": 60,
    "PLAYER_RATE": 1,
    "IDLE_SECONDS": 1,
    "CHAT_LENGTH": 30,
}
SPARE_MEMORY = 200 * 2**20
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = {f"DRIFT_MAX_{name}": str(value) for name, value in LOW.items()}
    with Server(tmp_path_factory.mktemp("data"), env=env) as running:
        yield running


def usage(server):
    """Seconds of CPU, and the most memory ever held."""
    process = Path("/proc", str(server.process.pid))
    ticks = sum(map(int, (process / "stat").read_text().split()[13:15]))
    return ticks / 100, int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1]) * 1024


@pytest.fixture
def capped(server):
    """The test must cost the server little memory and time, and leave it well."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to watch another process")
    seconds, memory = usage(server)
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (2**30, resource.RLIM_INFINITY))
    yield
    seconds_after, memory_after = usage(server)
    assert seconds_after - seconds < 5
    assert memory_after - memory < SPARE_MEMORY
    assert server.request("GET", "/healthz").is_success
    assert "Traceback" not in server.stderr


def refused(reply, status, naming=""):
    assert reply.status_code == status
    assert naming in reply.json()["error"]


@pytest.mark.parametrize(
    "path", ["/commands", "/seats", "/characters/check", "/characters/parse", "/roll-preview"]
)
def test_deep_and_huge_bodies_are_refused_quickly(capped, space_man, path):
    for deep in ("[" * 500_000, '{"a":' * 900 + "1" + "}" * 900, '{"name":' + "[" * 800 + "]" * 800 + "}"):
        reply = space_man.request("POST", path, content=deep)
        assert reply.status_code in (400, 422)
        assert reply.json()["error"]
    refused(space_man.request("POST", path, content=bytes(3 * 2**20)), 413, "DRIFT_MAX_FILE_MB")
    unannounced = (bytes(2**20) for _ in range(3))
    refused(space_man.request("POST", path, content=unannounced), 413, "DRIFT_MAX_FILE_MB")


@pytest.mark.parametrize("path", ["/characters/parse", "/library/file"])
def test_yaml_that_swells_is_refused_quickly(capped, space_man, path):
    refused(space_man.request("POST", path, content=ALIASES), 422, "aliases")


@pytest.mark.parametrize(("name", "status"), [("events.jsonl", 413), ("pictures/0", 413), ("../up", 422)])
def test_an_archive_that_swells_or_reaches_outside_is_refused_quickly(
    capped, server, space_man, name, status
):
    bomb = zipped(members(space_man.request("GET", "/export").content) | {name: 1 if ".." in name else 300})
    before = ok(server.request("GET", "/api/tables", server.host_key))
    refused(server.request("POST", "/api/imports", server.host_key, content=bomb), status)
    assert ok(server.request("GET", "/api/tables", server.host_key)) == before


def test_a_player_who_floods_is_told_to_wait_and_the_space_man_is_not(space_man, ada):
    replies = (ada.attempt("say", text="Are we there yet?") for _ in range(50))
    stopped = next(reply for reply in replies if not reply.is_success)
    refused(stopped, 429, "DRIFT_MAX_PLAYER_RATE")
    assert len(space_man.chat()) >= 15
    for _ in range(30):
        space_man.do("say", text="No.")
    time.sleep(int(stopped.headers["retry-after"]))
    ada.do("say", text="Now?")


def test_counts_stop_at_the_hosts_limits(space_man, ada):
    space_man.join("Bo")
    refused(ada.request("POST", "/seats", json={"invite": ada.invite, "name": "Cy"}), 409, "DRIFT_MAX_SEATS")
    claim = {"invite": ada.invite, "seat": ada.id}
    ada.post("/claims", **claim)
    refused(ada.request("POST", "/claims", json=claim), 429, "DRIFT_MAX_CLAIMS")
    three = {"baddies": [LURKER | {"name": name} for name in "ABC"]}
    refused(space_man.request("POST", "/library", json=three), 409, "DRIFT_MAX_LIBRARY")
    assert space_man.get("/library")["baddies"] == []
    for _ in range(LOW["EVENTS"] - 3):
        space_man.do("say", text="On and on")
    refused(space_man.attempt("say", text="and on"), 409, "DRIFT_MAX_EVENTS")


def test_the_length_of_a_chat_line_is_the_hosts_to_set(ada):
    ada.do("say", text="x" * 30)
    refused(ada.attempt("say", text="x" * 31), 422, "30 characters")


def test_one_socket_too_many_pushes_out_the_oldest(ada):
    with ada.socket() as oldest, ada.socket(), ada.socket() as newest:
        with pytest.raises(ConnectionClosed):
            oldest.until(lambda: False)
        ada.do("say", text="Still here")
        newest.until_said("Still here")


def test_an_idle_table_is_let_go_and_its_clock_rings_when_it_is_next_opened(space_man):
    space_man.do("add_clock", name="Air", kind="real", value=3.6)
    time.sleep(4.2)  # any request would wake the table
    woken = time.time()
    eventually(lambda: space_man.view()["clocks"][0]["value"] == 0)
    assert space_man.log()[-1]["at"] >= woken


@pytest.mark.parametrize("setting", ["many", "0", "-1", "1.5"])
def test_a_limit_that_is_no_number_is_named(monkeypatch, setting):
    monkeypatch.setenv("DRIFT_MAX_SEATS", setting)
    with pytest.raises(BadInput, match="DRIFT_MAX_SEATS"):
        Limits.from_environment()
