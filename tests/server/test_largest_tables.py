"""Whatever table the limits allow, its export and its backup can be read back under the same limits."""

import random
from contextlib import closing

import pytest

from drifting.host.limits import MB, Limits, PastLimit
from drifting.host.rows import StoredEvent, check_room
from drifting.store import blobs
from drifting.store.backup import back_up
from drifting.store.migrating import open_database
from tests.serving import Seat, Server, ok


def until_refused(attempt):
    for _ in range(200):
        if not (reply := attempt()).is_success:
            return reply.json()["error"]
    raise AssertionError("it was never refused")


def copy_of(space_man):
    server, export = space_man.server, space_man.request("GET", "/export").content
    made = ok(server.request("POST", "/api/imports", server.host_key, content=export))
    return Seat(server, made["table"], made["token"])


def test_a_table_with_a_full_log_and_full_pictures_comes_back_whole_and_still_full(tmp_path):
    rng, limit = random.Random(1), {"DRIFT_MAX_IMPORT_MB": "1"}

    def say(seat):
        return seat.attempt("say", text="".join(chr(0x1F300 + rng.randrange(512)) for _ in range(4000)))

    with Server(tmp_path, env=limit) as server, closing(open_database(tmp_path)) as database:
        space_man = server.open_table()
        assert "DRIFT_MAX_IMPORT_MB" in until_refused(lambda: say(space_man))
        tiles = [blobs.Blob(f"map/{n}", "image/jpeg", rng.randbytes(1024)) for n in range(MB // 3 // 1024)]
        with database.writing() as connection:
            blobs.put(connection, space_man.table, tiles)
        copy = copy_of(space_man)
        assert copy.log() == space_man.log()
        assert say(copy).status_code == 413
        back_up(database, tmp_path / "restored" / "drift.db")
        with Server(tmp_path / "restored", env=limit) as restored:
            assert copy_of(space_man.at(restored)).log() == space_man.log()


def test_sitting_down_cannot_take_a_table_past_the_events_that_an_import_allows(tmp_path):
    with Server(tmp_path, env={"DRIFT_MAX_EVENTS": "5"}) as server:
        space_man = server.open_table()
        joining = {"invite": space_man.invite, "name": "Ada"}
        assert "DRIFT_MAX_EVENTS" in until_refused(lambda: space_man.request("POST", "/seats", json=joining))
        assert copy_of(space_man).view() == space_man.view()


def test_an_event_that_is_too_large_to_import_is_never_stored():
    limits = Limits(event_mb=1)
    check_room([StoredEvent(1, b"id", b"x" * (MB - 1))], 0, limits)  # a line, with its end
    with pytest.raises(PastLimit, match="DRIFT_MAX_EVENT_MB"):
        check_room([StoredEvent(1, b"id", b"x" * MB)], 0, limits)
