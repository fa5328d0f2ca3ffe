import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.cast import HACK, LURKER, VEX
from tests.serving import said


def close_code(screen):
    with pytest.raises(ConnectionClosed) as closed:
        screen.until(lambda: False)
    return closed.value.rcvd and closed.value.rcvd.code


def test_every_screen_ends_up_with_the_view_and_the_log_that_its_seat_would_be_given(space_man, ada):
    television = space_man.television()
    with space_man.socket() as big, ada.socket() as phone, ada.socket() as tab, television.socket() as wall:
        ada.do("add", character=VEX)
        space_man.do("add", character=LURKER)
        ada.do("task", **HACK)
        space_man.do("start")
        space_man.do("attack", who="lurker", target="vex", weapon="fist", dice=[20, 2])
        space_man.do("undo")
        space_man.do("end_turn")
        space_man.join("Bo").do("say", text="done")
        for seat, screen in ((space_man, big), (ada, phone), (ada, tab), (television, wall)):
            screen.until_said("done")
            assert screen.view == seat.view()
            assert screen.entries == seat.log()
    assert ["situation", "turn"] in [path for frame in phone.frames for path, _ in frame.get("changes", [])]


def test_a_seat_is_sent_nothing_at_all_about_a_secret(space_man, ada):
    with ada.socket() as phone:
        space_man.do("add", character=LURKER, hidden=True)
        space_man.do("note", text="Ada is next")
        space_man.do("say", text="psst", to=space_man.id)
        space_man.do("say", text="Hello")
        frame = phone.next()
    assert (said(frame["entries"]), frame["changes"]) == (["Hello"], [])


def test_a_phone_that_slept_catches_up_from_its_last_entry_or_starts_afresh(space_man, ada):
    last = ada.do("say", text="Back soon")["entries"][0]["id"]
    space_man.do("say", text="Missed this")
    with ada.socket(after=last) as phone:
        assert (phone.frames[0]["continues"], said(phone.entries)) == (True, ["Missed this"])
    for n in range(120):
        space_man.do("say", text=str(n))
    with ada.socket(after=last) as phone:
        assert not phone.frames[0]["continues"]
        assert ada.get("/log", before=phone.frames[0]["before"])["entries"] + phone.entries == ada.log()


def test_a_client_that_connects_while_the_table_changes_misses_nothing(space_man, ada):
    def talk():
        for n in range(90):
            space_man.do("say", text=str(n))

    def listen(_):
        with ada.socket() as phone:
            phone.until_said("89")
            return said(phone.entries)

    with ThreadPoolExecutor(9) as threads:
        threads.submit(talk)
        for heard in threads.map(listen, range(8)):
            assert heard == [str(n) for n in range(90)]


def test_a_ping_is_answered_with_the_time(ada):
    with ada.socket() as phone:
        phone.connection.send('{"type": "ping"}')
        beat = phone.next()
    assert beat["type"] == "beat"
    assert beat["now"] >= phone.frames[0]["now"]


def test_a_client_that_stops_reading_is_dropped_and_the_rest_carry_on(server, space_man, ada):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    with ada.socket(sock=narrow, max_queue=1) as stuck, ada.socket() as reading:
        note = space_man.do("note", text="", shared=True) and space_man.view()["notes"][0]["id"]
        for n in range(200):
            space_man.do("note", note=note, text=f"{n}" + "🚀" * 19_000, shared=True)
            reading.until(
                lambda n=n: (
                    reading.view["notes"][0]["text"].startswith(f"{n}🚀") if reading.view["notes"] else False
                )
            )
        assert close_code(stuck) in (1013, None)
        assert len(stuck.frames) < 200


@pytest.mark.parametrize(
    ("greeting", "code"), [('{"token": "guess"}', 4401), ("hello", 1008), (b"\0", 1008), ("[" * 5000, 1009)]
)
def test_a_stranger_is_sent_nothing(server, space_man, greeting, code):
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{space_man.table}/socket", proxy=None) as stranger:
        stranger.send(greeting)
        with pytest.raises(ConnectionClosed) as closed:
            stranger.recv(30)
    assert closed.value.rcvd.code == code


def test_a_token_opens_no_socket_at_another_table(server, ada):
    with pytest.raises(ConnectionClosed) as closed, server.open_table().holding(ada.token).socket():
        pass
    assert closed.value.rcvd.code == 4401


@pytest.mark.parametrize(
    ("method", "path", "code"),
    [("POST", "/seats/{seat}/link", 4401), ("DELETE", "/seats/{seat}", 4401), ("DELETE", "", 4404)],
)
def test_a_socket_closes_when_its_seat_or_its_table_is_taken_away(space_man, ada, method, path, code):
    with ada.socket() as phone:
        assert space_man.request(method, path.format(seat=ada.id)).is_success
        assert close_code(phone) == code
    assert "update" not in json.dumps([frame["type"] for frame in phone.frames])
