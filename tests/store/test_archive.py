import io
import zipfile
from dataclasses import replace

import pytest
from sqlalchemy import update

from drifting.errors import BadInput
from drifting.host.access import Access
from drifting.host.limits import Limits
from drifting.host.rows import first_heading
from drifting.store import blobs, log, schema
from drifting.store.archive import import_table
from drifting.store.blobs import Blob
from drifting.table.core.state import State
from tests.store.filled_tables import StoredTable, say, state_of, tables_in
from tests.store.zips import members, with_manifest, zipped

PICTURES = [Blob("deck/0", "image/webp", b"first picture"), Blob("deck/1", "image/png", b"second picture")]
LIMITS = Limits()


def furnished(database):
    table = StoredTable(database).play(say("one\ntwo 🚀"), {"do": "add_clock", "name": "Air", "value": 9})
    with database.writing() as connection:
        blobs.put(connection, table.id, PICTURES)
    return table


def imported(database, data, limits=LIMITS):
    return import_table(database, io.BytesIO(data), "friday.drift", limits)


def pictures_of(database, table):
    with database.reading() as connection:
        return [blobs.get(connection, table, name) for name in blobs.names(connection, table)]


def test_a_table_moves_to_another_database_and_back_with_its_pictures(laptop, database):
    table = furnished(laptop)
    there = imported(database, table.exported())
    assert state_of(database, there.heading.id) == table.state
    table.database, table.heading = database, there.heading
    back = imported(laptop, table.exported())
    assert state_of(laptop, back.heading.id) == table.state
    assert pictures_of(laptop, back.heading.id) == PICTURES
    assert there.warnings == back.warnings == []


def test_an_import_never_overwrites_the_table_that_it_came_from(laptop):
    table = furnished(laptop)
    data = table.exported()
    table.play(say("since then"))
    assert imported(laptop, data).heading.id != table.id
    assert state_of(laptop, table.id) == table.state


def test_one_damaged_picture_is_named_and_stops_no_export(database):
    table = furnished(database)
    with database.writing() as connection:
        connection.execute(update(schema.blobs).where(schema.blobs.c.name == b"deck/0").values(data=b"rot"))
    made = imported(database, table.exported())
    assert table.warnings == made.warnings == ["The picture 'deck/0' was damaged, and is left out."]
    assert pictures_of(database, made.heading.id) == PICTURES[1:]


def test_a_picture_damaged_on_the_way_is_named_and_stops_no_import(laptop):
    made = imported(laptop, furnished(laptop).exported().replace(b"second picture", b"sec0nd picture"))
    assert made.warnings == ["The picture 'deck/1' was damaged, and is left out."]
    assert pictures_of(laptop, made.heading.id) == PICTURES[:1]


def with_events(files, change):
    return files | {"events.jsonl": b"".join(change(files["events.jsonl"].splitlines(keepends=True)))}


SPOILED = {
    "newer version": lambda files: zipped(with_manifest(files, format="drift-table/99", pictures=7)),
    "outside itself ('../": lambda files: zipped(files | {"../../evil": b""}),
    "outside itself ('/": lambda files: zipped(files | {"/etc/evil": b""}),
    "outside itself ('C:": lambda files: zipped(files | {"C:\\evil": b""}),
    "swells": lambda files: zipped(files | {"pictures/0": 8}),
    "DRIFT_MAX_PICTURE_MB": lambda files: zipped(files | {"pictures/0": 11}),
    "DRIFT_MAX_EVENT_MB": lambda files: zipped(files | {"events.jsonl": 3}),
    "DRIFT_MAX_IMPORT_MB": lambda files: zipped(files | {"events.jsonl": 21}),
    "DRIFT_MAX_EVENTS": lambda files: zipped(with_manifest(files, events=10**9)),
    "DRIFT_MAX_SEATS": lambda files: zipped(
        with_events(files, lambda e: [e[0], e[0].replace(b"the-owner", b"x")])
    ),
    "far more than a real export does.": lambda files: zipped(
        files | {str(n): b"" for n in range(100_000)}, zipfile.ZIP_STORED
    ),
    "packed again": lambda files: zipped(files, zipfile.ZIP_BZIP2),
    "event 2 can't be read": lambda files: zipped(with_events(files, lambda e: [e[0], b"[]\n", e[2]])),
    "event 3 can't be read": lambda files: zipped(with_events(files, lambda e: [*e[:2], b"[" * 100_000])),
    "damaged": lambda files: zipped(with_events(files, lambda lines: lines[:2])),
    "or it is damaged": lambda files: zipped(with_events(files, lambda e: [e[0], e[1], e[1]])),
    "not a table's export": lambda files: b"PK, but only by coincidence",
    "not a table's": lambda files: zipped(files | {"manifest.json": b"[" * 100_000}),
    "Export it again": lambda files: zipped(files)[:-40],
}


@pytest.mark.parametrize("complaint", SPOILED)
def test_a_spoiled_export_is_refused_by_name_and_nothing_is_imported(laptop, complaint):
    table = furnished(laptop)
    small = replace(LIMITS, import_mb=20, picture_mb=10, event_mb=2, seats=1)
    with pytest.raises(BadInput, match=r"^friday\.drift: ") as refusal:
        imported(laptop, SPOILED[complaint](members(table.exported())), small)
    assert complaint in str(refusal.value)
    with laptop.reading() as connection:
        assert log.count(connection) == 1


def test_an_import_that_was_cut_short_is_never_seen_and_a_later_one_clears_it_away(database):
    table, cut_short = furnished(database), first_heading(State(), Access())._replace(created=0)
    with database.writing() as connection:
        log.create(connection, cut_short)
        assert log.heading(connection, cut_short.id) is None
    assert tables_in(database) == [table.id]
    imported(database, table.exported())
    with database.reading() as connection:
        assert log.count(connection) == 2
