"""One laptop's server: killed, restarted, out of disk, and handled from the command line while it runs."""

import resource

import pytest
from websockets.exceptions import ConnectionClosed

from tests.cli.run_drift import drift
from tests.server.cast import HACK, VEX
from tests.server.killing import survive_kills
from tests.serving import Seat, Server, ok


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), host_key=None) as running:
        yield running


def test_a_killed_server_loses_no_acknowledged_command_and_a_retry_lands_once(server):
    acknowledged, _ = survive_kills(server, kills=3, seed=0)
    assert acknowledged >= 3 * 4 * 2


def test_the_host_key_invites_seats_claims_and_open_rolls_outlast_a_restart(server, space_man, ada):
    ada.do("add", character=VEX)
    space_man.do("task", **HACK, ask=True)
    for n in range(510):  # past a snapshot
        space_man.do("say", text=str(n))
    claimant = ada.holding(ada.post("/claims", invite=ada.invite, seat=ada.id)["token"])
    key, before = server.host_key, (ada.view(), ada.log(), space_man.view())
    assert before[0]["rolls"]
    with ada.socket():
        server.restart()
    assert server.host_key == key
    assert (ada.view(), ada.log(), space_man.view()) == before
    assert space_man.get("/invite")["invite"] == space_man.invite
    assert claimant.get("/claim") == {"status": "waiting"}

    stored = b"".join(file.read_bytes() for file in server.data.iterdir() if file.is_file())
    for secret in (key, space_man.token, space_man.invite, ada.token, claimant.token):
        assert secret.encode() not in stored
    assert server.stderr == ""


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to cap another process's files")
def test_a_full_disk_is_a_clear_refusal_and_play_goes_on_once_there_is_room(server, space_man, ada):
    space_man.do("say", text="before")
    with ada.socket() as phone:
        _, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, hard))
        refusals = [
            space_man.attempt("say", id="lost", text="never stored"),
            space_man.attempt("say", id="again", text="tried again"),
            ada.request("POST", "/seats", json={"invite": ada.invite, "name": "Bo"}),
            server.request("POST", "/api/tables", server.host_key, json={"name": "Another"}),
        ]
        assert ada.chat() == ["before"]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
        for refusal in refusals:
            assert (refusal.status_code, "disk is full" in refusal.json()["error"]) == (503, True)
        space_man.do("say", id="again", text="tried again")
        phone.until_said("tried again")
        assert phone.entries == ada.log()
    assert ada.chat() == ["before", "tried again"]


def test_the_command_line_backs_up_moves_and_deletes_tables_during_play(server, tmp_path):
    space_man, here = server.open_table("Friday [bold]"), ("--data", server.data)
    space_man.do("say", text="Keep this")
    assert "Friday [bold]" in drift("table", "list", *here).out
    backup = drift("backup", *here, "--json").json["file"]
    assert (
        drift("table", "list", "--database", f"sqlite:///{backup}", "--json").json[0]["table"]
        == space_man.table
    )

    file = tmp_path / "friday.drift"
    assert drift("table", "export", "friday [BOLD]", "--out", file, *here).status == 0
    assert "already there" in drift("table", "export", space_man.table, "--out", file, *here).err
    made = drift("table", "import", file, *here, "--json").json
    copy = Seat(server, made["table"], made["token"])
    assert copy.chat() == ["Keep this"]
    assert "Several tables" in drift("table", "delete", "Friday [bold]", "--yes", *here).err

    with space_man.socket() as laptop, pytest.raises(ConnectionClosed, match="4404"):
        assert drift("table", "delete", space_man.table, "--yes", *here).status == 0
        laptop.until(lambda: False)
    assert space_man.attempt("say", text="Hello?").status_code == 404
    ok(copy.attempt("say", text="Carry on"))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["backup"], "holds no tables"),
        (["table", "import", "missing.drift"], "missing.drift"),
        (["serve", "--port", "0", "--public-url", "example.org"], "whole address"),
        (["serve", "--port", "0", "--database", "club"], "--database takes"),
    ],
)
def test_a_mistake_on_the_command_line_gets_a_sentence(tmp_path, arguments, complaint):
    ran = drift(*arguments, "--data", tmp_path)
    assert (ran.status, ran.out) == (2, "")
    assert complaint in ran.err


def test_a_port_that_is_taken_is_named(server, tmp_path):
    ran = drift("serve", "--port", server.port, "--data", tmp_path)
    assert (ran.status, f"Port {server.port}" in ran.err) == (2, True)
