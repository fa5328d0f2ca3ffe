"""Limits on callers with no valid secret, and on connections that say nothing. All share one address."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from ipaddress import ip_network

import pytest

from drifting.server.allowances import Allowances
from drifting.server.forwarding import caller_of, mark_if_tunnelled
from tests.serving import Server, eventually, ok

STRICT = {
    "DRIFT_MAX_STRANGER_RATE": "1",
    "DRIFT_MAX_REQUEST_SECONDS": "1",
    "DRIFT_MAX_WAITING_CONNECTIONS": "40",
    "DRIFT_MAX_PAGE_RATE": "1",
}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("strict"), env=STRICT) as server:
        yield server


def call(server, first_words=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), 20)
    connection.sendall(first_words)
    return connection


def heard_until_closed(connection):
    heard = b""
    with connection, suppress(ConnectionError):
        while more := connection.recv(4096):
            heard += more
    return heard


def test_wrong_tokens_are_limited_while_players_at_the_same_address_carry_on(strict):
    space_man = strict.open_table()
    unloaded = strict.open_table()
    ada = space_man.join()
    path = f"/api/tables/{ada.table}"
    with ThreadPoolExecutor(25) as guessers:
        guesses = [guessers.submit(strict.request, "GET", path, "guess") for _ in range(40)]
        eventually(lambda: any(guess.done() and guess.result().status_code == 429 for guess in guesses))
        ada.do("say", text="Still here")
        assert unloaded.view()["me"]["owner"]
        bo = space_man.join("Bo")
        claimant = ada.holding(ada.holding(None).post("/claims", invite=ada.invite, seat=ada.id)["token"])
        assert claimant.get("/claim") == {"status": "waiting"}
        assert ok(strict.request("GET", "/api/tables", strict.host_key))["tables"]
        with bo.socket() as phone:
            phone.until_said("Still here")
    replies = [guess.result() for guess in guesses]
    assert {reply.status_code for reply in replies} == {401, 429}
    assert all(reply.headers["Retry-After"] for reply in replies if reply.status_code == 429)


def test_pages_queue_past_their_rate_and_are_refused_only_when_the_queue_is_long(strict):
    with ExitStack() as stack:
        callers = [stack.enter_context(call(strict, b"GET /healthz HTTP/1.1\r\n\r\n")) for _ in range(38)]
        statuses = [callers[index].recv(12)[-3:] for index in (0, 16, 37)]
    assert statuses == [b"200", b"200", b"429"]


def test_silent_and_half_sent_connections_are_closed_and_a_socket_in_play_is_not(strict):
    space_man = strict.open_table()
    half_a_body = (
        f"POST /api/tables/{space_man.table}/commands HTTP/1.1\r\n"
        f"Authorization: Bearer {space_man.token}\r\nContent-Length: 99\r\n\r\n{{"
    )
    with space_man.socket() as screen:
        callers = [call(strict, words) for words in (b"", b"GET / HTTP/1.1\r\nHost: a", half_a_body.encode())]
        assert list(map(heard_until_closed, callers)) == [b""] * 3
        space_man.do("say", text="Anyone?")
        screen.until_said("Anyone?")


def test_a_crowd_of_silent_connections_loses_its_oldest_and_keeps_no_player_out(tmp_path):
    patient = {"DRIFT_MAX_WAITING_CONNECTIONS": "10", "DRIFT_MAX_REQUEST_SECONDS": "600"}
    with Server(tmp_path, env=patient) as server, ExitStack() as stack:
        crowd = [stack.enter_context(call(server)) for _ in range(30)]
        assert server.open_table().join().view()["me"]["name"] == "Ada"
        assert heard_until_closed(crowd[0]) == b""


def test_endless_headers_are_refused(server):
    connection = call(server, b"GET / HTTP/1.1\r\nX: " + b"x" * 65_536)
    assert heard_until_closed(connection).startswith(b"HTTP/1.1 400")


def test_a_locked_table_takes_no_newcomer_and_lets_its_own_come_back(space_man, ada):
    stranger = ada.holding(None)
    ok(space_man.request("PUT", "/lock", json={"locked": True}))
    refused = stranger.request("POST", "/seats", json={"invite": ada.invite, "name": "Eve"})
    assert (refused.status_code, len(space_man.view()["seats"])) == (403, 2)
    assert stranger.post("/preview", invite=ada.invite)["locked"]
    assert space_man.get("/invite")["locked"]
    assert stranger.post("/claims", invite=ada.invite, seat=ada.id)["word"]
    ok(space_man.request("PUT", "/lock", json={"locked": False}))
    assert space_man.join("Bo").view()["me"]["name"] == "Bo"


@pytest.mark.parametrize(
    ("peer", "headers", "caller"),
    [
        ("127.0.0.1", {"x-forwarded-for": "192.0.2.1", "cf-connecting-ip": "192.0.2.1"}, "127.0.0.1"),
        ("127.0.0.1", {"host": "secret", "cf-connecting-ip": "192.0.2.1"}, "192.0.2.1"),
        ("10.0.0.2", {"x-forwarded-for": "192.0.2.66, 192.0.2.1"}, "192.0.2.1"),
        ("10.0.0.2", {"x-forwarded-for": "192.0.2.66, 192.0.2.1, 10.0.0.3"}, "192.0.2.1"),
        ("10.0.0.2", {"x-forwarded-for": "192.0.2.66, nonsense"}, "10.0.0.2"),
        ("10.0.0.2", {"cf-connecting-ip": "192.0.2.1"}, "10.0.0.2"),
        ("10.0.0.2", {"x-forwarded-for": "2001:db8::1234"}, "2001:db8::/64"),
        ("10.0.0.2", {"x-forwarded-for": "::ffff:192.0.2.1"}, "192.0.2.1"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_the_tunnel_or_a_named_proxy(peer, headers, caller):
    scope = {
        "client": (peer, 1),
        "headers": [(name.encode(), text.encode()) for name, text in headers.items()],
    }
    mark_if_tunnelled(scope, "secret")
    assert caller_of(scope, [ip_network("10.0.0.0/24")]) == caller
    assert (b"host", b"secret") not in scope["headers"]


def test_only_so_many_addresses_are_remembered():
    allowances = Allowances(1)
    for address in range(50_001):
        allowances.spend(str(address), 1000)
    assert not allowances.overdrawn_seconds("0")
    assert allowances.overdrawn_seconds("50000")
