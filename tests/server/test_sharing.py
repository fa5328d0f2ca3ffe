"""The tunnel, with a stand-in for cloudflared on loopback."""

import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from drifting.server import cloudflared
from drifting.server.tunnel import Tunnel
from tests.serving import Server, eventually, ok
from tests.stand_in_cloudflared import StandIn


@pytest.fixture
def stand_in(tmp_path):
    return StandIn(tmp_path)


@pytest.fixture
def tunnel(stand_in, server, monkeypatch):
    monkeypatch.setenv("DRIFT_CLOUDFLARED", stand_in.env["DRIFT_CLOUDFLARED"])
    tunnel = Tunnel(server.port)
    yield tunnel
    tunnel.stop()


def is_listening(start):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", start["port"])) == 0


def test_a_shared_server_plays_limits_each_visitor_apart_and_leaves_nothing_when_killed(tmp_path, stand_in):
    with Server(tmp_path / "data", "--share", env=stand_in.env | {"DRIFT_MAX_STRANGER_RATE": "1"}) as server:
        [start] = stand_in.starts
        assert ok(server.request("GET", "/api/share", server.host_key))["url"] == start["url"]
        space_man, outside = server.open_table(), copy(server)
        invite = space_man.get("/invite")
        assert invite["link"] == f"{start['url']}/#/join/{space_man.table}/{space_man.invite}"
        assert invite["reach"] == "public"

        outside.url = stand_in.on_loopback(start["url"])
        ada = space_man.at(outside).join()
        with ada.socket() as phone:
            space_man.do("say", text="Can you hear me?")
            phone.until_said("Can you hear me?")

        def guess(through, **headers):
            return through.request("GET", "/api/tables", "guess", headers).status_code

        with ThreadPoolExecutor(20) as guessers:
            assert 429 in guessers.map(lambda _: guess(outside, **{"X-Visitor": "198.51.100.7"}), range(20))
        assert guess(outside, **{"X-Visitor": "198.51.100.8"}) == 401
        forged = {"CF-Connecting-IP": "198.51.100.7", "X-Forwarded-For": "198.51.100.7"}
        assert guess(server, **forged) == 401

        server.kill()
        eventually(lambda: not is_listening(start))


@pytest.mark.parametrize(
    ("victim", "sent"), [("pid", signal.SIGKILL), ("keeper", signal.SIGKILL), ("pid", signal.SIGUSR1)]
)
def test_a_tunnel_that_dies_or_is_forgotten_comes_back_at_a_new_address(tunnel, stand_in, victim, sent):
    heard = []
    tunnel.on_change = heard.append
    tunnel.start()
    eventually(lambda: heard)
    os.kill(stand_in.starts[0][victim], sent)
    eventually(lambda: len(heard) == 3)
    first, second = stand_in.starts
    assert [status.url for status in heard] == [first["url"], None, second["url"]]
    assert not is_listening(first)
    tunnel.stop()
    assert not is_listening(second)
    assert tunnel.status.state == "off"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can end a child with its parent")
def test_the_program_ends_with_its_keeper_even_if_the_server_cannot_step_in(tunnel, stand_in, monkeypatch):
    monkeypatch.setattr(os, "killpg", lambda *_: None)
    tunnel.start()
    [start] = eventually(lambda: stand_in.starts)
    os.kill(start["keeper"], signal.SIGKILL)
    eventually(lambda: not is_listening(start))


def test_with_no_internet_the_host_hears_why_and_gets_no_address(tunnel, tmp_path):
    (tmp_path / "offline").touch()
    tunnel.start()
    assert "failed to request quick Tunnel" in eventually(lambda: tunnel.status.problem)
    assert tunnel.status.url is None


def test_without_the_program_the_host_is_told_how_to_install_it(server):
    refused = server.request("PUT", "/api/share", server.host_key)
    assert refused.status_code == 409
    assert cloudflared.install_command() in refused.json()["error"]
    sharing = ok(server.request("GET", "/api/share", server.host_key))
    assert (sharing["state"], sharing["install"]) == ("off", cloudflared.install_command())


@pytest.mark.parametrize(
    ("system", "processor", "words"),
    [("win32", "AMD64", "winget"), ("darwin", "arm64", "brew"), ("linux", "aarch64", "linux-arm64")],
)
def test_each_system_has_its_own_way_to_install(system, processor, words):
    assert words in cloudflared.install_command(system, processor)
