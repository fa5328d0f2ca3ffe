"""What the server relies on of either kind of database, beyond the contract of every host's storage."""

import queue
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, select, update

from drifting.host.errors import Unavailable
from drifting.host.rows import Write, command_key
from drifting.store import blobs, history, library, log, notices, schema
from drifting.store.backup import back_up
from drifting.store.blobs import Blob
from drifting.store.committing import Committer
from drifting.store.database import FILE_NAME, Database
from drifting.store.migrating import open_database, secret_of
from drifting.table import snapshots
from tests.serving import eventually
from tests.store.filled_tables import StoredTable, say, state_of, tables_in

CLOCK = {"do": "add_clock", "name": "Air", "value": 60}


def commit(database, *writes):
    with closing(Committer(database)) as committer:
        return committer.commit(writes)


def test_events_come_back_in_order_both_ways_across_chunks(database):
    table = StoredTable(database).play(*(say(f"line {n}") for n in range(600)))
    with database.reading() as connection:
        forwards = [event.facts[0].text for event in history.events(connection, table.id, 1, 601)]
        backwards = [event.facts[0].text for event in history.events(connection, table.id, 11, 590, True)]
    assert forwards == [f"line {n}" for n in range(600)]
    assert backwards == forwards[10:589][::-1]


@pytest.mark.parametrize("lines", [0, 1, 3, 1001])
def test_a_group_stores_each_tables_heading_and_events_however_many(database, lines):
    table, other = StoredTable(database), StoredTable(database)
    write, state = table.planned(*(say(f"line {n}", id=str(n)) for n in range(lines)))
    write = write or Write(table.heading._replace(revision=1, access=b"{}"), [])
    other_write, other_state = other.planned(CLOCK)
    assert commit(database, write, other_write)
    assert (state_of(database, table.id), state_of(database, other.id)) == (state, other_state)
    with database.reading() as connection:
        assert log.heading(connection, table.id) == write.heading
        for event in write.events[-3:]:
            assert log.replies(connection, table.id, [event.command]) == {event.command: event.reply}
    assert not commit(database, Write(write.heading, []))


def test_the_loser_of_a_race_stores_nothing_and_nor_does_its_group(database):
    table, other = StoredTable(database), StoredTable(database)
    stale, _ = table.planned(say("second"))
    table.play(say("first"))
    group = [other.planned(say("innocent"))[0], stale]
    assert not commit(database, *group)
    with pytest.raises(log.Overtaken), database.writing() as connection:
        log.write(connection, group)
    assert state_of(database, table.id) == table.state
    assert state_of(database, other.id) == other.state


def test_a_long_event_is_stored_compressed_by_either_way_in_and_read_back_whole(database):
    table = StoredTable(database).play(say("echo " * 700))
    write, _ = table.planned(say("again " * 600))
    assert commit(database, write)
    with database.reading() as connection:
        assert connection.scalar(select(func.max(func.length(schema.events.c.body)))) < 1024
        assert list(log.bodies(connection, table.id, 2, 3)) == [write.events[0].body]
        assert [len(each.facts[0].text) > 3000 for each in history.events(connection, table.id, 1, 3)] == [
            True
        ] * 2


def test_a_snapshot_gives_the_same_table_as_a_replay_and_a_damaged_one_is_passed_over(database):
    table = StoredTable(database).play(CLOCK, CLOCK, {"do": "undo"})
    with database.writing() as connection:
        history.save_snapshot(connection, table.id, table.state.seq, snapshots.dump_state(table.state))
    table.play({"do": "redo"}, say("later"))
    assert state_of(database, table.id) == table.state
    for damage in (b"{", b'{"seq": 3}', b'{"seq": 3, "parts": 7}'):
        with database.writing() as connection:
            connection.execute(update(schema.snapshots).values(body=damage))
        assert state_of(database, table.id) == table.state


def test_nul_and_half_an_emoji_are_only_bytes_to_the_store(database):
    table, odd = StoredTable(database, name="a\0b"), "x\0\ud83d"
    with database.writing() as connection:
        library.put(connection, "baddies", {odd: b"\0"})
        assert log.find(connection, table.id, odd) is None
        assert log.replies(connection, table.id, [command_key("seat", odd)]) == {}
        assert blobs.get(connection, table.id, odd) is None
        assert library.items(connection, "baddies") == [b"\0"]
    assert state_of(database, table.id).settings.name == "a\0b"


def test_pictures_belong_to_one_table_and_go_by_prefix(database):
    table, other = StoredTable(database), StoredTable(database)
    with database.writing() as connection:
        blobs.put(connection, table.id, [Blob(name, "image/png", b"old") for name in ("a/1", "a/é", "ab/1")])
        blobs.put(connection, table.id, [Blob("ab/1", "image/webp", b"newer")])
        assert blobs.get(connection, other.id, "a/1") is None
        blobs.remove_some(connection, table.id, "a/")
        assert blobs.names(connection, table.id) == ["ab/1"]
        assert blobs.get(connection, table.id, "ab/1") == Blob("ab/1", "image/webp", b"newer")
        assert blobs.total_size(connection, table.id) == 5


def test_the_library_keeps_one_item_of_a_name_on_each_shelf(database):
    with database.writing() as connection:
        library.put(connection, "baddies", {"Grub": b"1", "Able": b"2"})
        library.put(connection, "baddies", {"GRUB": b"3"})
        library.put(connection, "actions", {"Grub": b"4"})
        assert library.items(connection, "baddies") == [b"2", b"3"]
        assert [library.remove(connection, "baddies", "grub") for _ in range(2)] == [True, False]
        assert len(library.keys(connection)) == 2


def test_a_deleted_table_leaves_nothing_behind(database):
    table = StoredTable(database).play(*[say("the password is swordfish")] * 1100)
    with database.writing() as connection:
        blobs.put(connection, table.id, [Blob("map", "image/png", b"swordfish")])
        history.save_snapshot(connection, table.id, table.state.seq, snapshots.dump_state(table.state))
    history.delete_table(database, table.id)
    with database.reading() as connection:
        for rows in (schema.tables, schema.events, schema.snapshots, schema.blobs):
            assert connection.scalar(select(func.count()).select_from(rows)) == 0
    assert not any(b"swordfish" in file.read_bytes() for file in database.folder.glob("drift.db*"))
    with pytest.raises(log.Overtaken):
        table.play(say("anyone?"))


def test_a_backup_taken_during_play_opens_as_a_data_folder(database, tmp_path):
    table, stop = StoredTable(database).play(CLOCK), threading.Event()
    with database.writing() as connection:
        blobs.put(connection, table.id, [Blob("map", "image/png", b"\x89PNG\0")])
        secret = secret_of(connection)

    def keep_playing():
        while not stop.is_set():
            table.play(say("more"))

    with ThreadPoolExecutor() as threads:
        playing = threads.submit(keep_playing)
        try:
            eventually(lambda: table.state.seq > 5)
            back_up(database, tmp_path / "copy.db")
        finally:
            stop.set()
        playing.result()
    (tmp_path / "restored").mkdir()
    shutil.copy(tmp_path / "copy.db", tmp_path / "restored" / FILE_NAME)
    with closing(open_database(tmp_path / "restored")) as restored:
        with restored.reading() as connection:
            head = log.heading(connection, table.id).head
            assert connection.scalar(select(func.count()).select_from(schema.events)) == head > 5
            assert blobs.get(connection, table.id, "map").data == b"\x89PNG\0"
            assert secret_of(connection) == secret
        assert state_of(restored, table.id).parts == table.state.parts
        history.delete_table(restored, table.id)
        assert tables_in(restored) == []
        with restored.reading() as connection:
            assert connection.scalar(select(func.count()).select_from(schema.events)) == 0


def test_servers_that_start_together_agree_on_one_secret(tmp_path, postgres):
    url = postgres.new_database()

    def start(_):
        with closing(open_database(tmp_path, url)) as opened, opened.reading() as connection:
            return secret_of(connection)

    with ThreadPoolExecutor() as threads:
        assert len(set(threads.map(start, range(3)))) == 1


def test_sqlite_syncs_every_commit_and_says_when_it_is_full(laptop):
    with laptop.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    table = StoredTable(laptop)
    with pytest.raises(Unavailable, match="disk is full"), laptop.writing() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count=1")
        blobs.put(connection, table.id, [Blob("map", "image/png", bytes(100_000))])


def test_a_listener_hears_of_commits_and_comes_back_after_it_is_cut_off(tmp_path, postgres):
    with closing(open_database(tmp_path, postgres.new_database())) as database:
        table, heard, stop = StoredTable(database), queue.Queue(), threading.Event()
        listening = "FROM pg_stat_activity WHERE query = 'LISTEN drift' AND state = 'idle'"
        listener = threading.Thread(target=notices.listen, args=(database, lambda *n: heard.put(n), stop))
        listener.start()
        try:
            for revision in (1, 2):
                eventually(lambda: postgres.execute(f"SELECT 1 {listening}"))
                table.play(say("x" * 4000), say("y" * 4000), say("z" * 4000))
                assert heard.get(timeout=30) == (table.id, revision)
                postgres.execute(f"SELECT pg_terminate_backend(pid, 5000) {listening}")
        finally:
            stop.set()
            listener.join()


def test_a_password_is_never_part_of_the_name_that_is_printed(tmp_path):
    for url in ("postgres://ann:swordfish@127.0.0.1/club", "postgresql://127.0.0.1/club?password=swordfish"):
        name = Database(tmp_path, url).name
        assert "club" in name
        assert "swordfish" not in name
