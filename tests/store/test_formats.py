"""What any release has written must open for ever. Never change a folder in formats/; add another."""

import gzip
import json
from contextlib import closing

import pytest
from pydantic_core import to_json

from drifting.host.access import hashed, load_access
from drifting.host.jobs import Batch
from drifting.host.limits import Limits
from drifting.host.rows import command_key
from drifting.store import blobs, history, library, log
from drifting.store.archive import import_table
from drifting.store.database import FILE_NAME
from drifting.store.migrating import open_database
from drifting.table import codec
from drifting.table.catalogue import parse_command
from drifting.table.combat.actions import ACTIONS
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply
from drifting.table.view.log import log_entry
from drifting.table.view.table import view
from tests.store.keep_format import EVERY_KIND, FORMATS, kinds_in, summary

RELEASES = sorted(FORMATS.iterdir())
releases = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def still_holds(new, old):
    """Whatever was stored is still read, whatever has been added since."""
    if isinstance(old, dict):
        return all(key in new and still_holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(still_holds, new, old))
    return new == old


def without_moments(state):
    """The first release's snapshots don't say when each step of the undo pile was decided."""
    undo, redo = ([step._replace(decided=None) for step in pile] for pile in (state.undo, state.redo))
    return state.parts, state.seq, undo, redo


def check_table(connection, heading, release):
    state, events = State(), []
    for body in log.bodies(connection, heading.id, 0, heading.head):
        events.append(codec.load_event(body))
        assert still_holds(json.loads(codec.dump_event(events[-1])), json.loads(body))
        state = apply(state, events[-1])
        for seat in state.seats.values():
            to_json([log_entry(events[-1], seat), state.seq % 25 or view(state, seat)])
    assert without_moments(state) == without_moments(history.load_state(connection, heading))
    assert heading.log_bytes == sum(map(len, log.bodies(connection, heading.id, 0, heading.head)))
    assert summary(state) == expected(release)["table"]
    assert kinds_in(events) >= set(expected(release)["kinds"])
    pictures = [blobs.get(connection, heading.id, name) for name in blobs.names(connection, heading.id)]
    assert pictures
    assert all(pictures)

    batch = Batch(state, load_access(heading.access), Limits())
    for command in ({"do": "undo"}, {"do": "say", "text": "Where were we?"}):
        batch.decide(Seat(id="", name="", role="space_man"), parse_command(command))


@releases
def test_a_releases_database_opens(release, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress((release / "drift.db.gz").read_bytes()))
    with closing(open_database(tmp_path)) as database, database.reading() as connection:
        [heading] = log.headings(connection)
        check_table(connection, heading, release)
        owner = load_access(heading.access).seats[hashed("the-owners-token")]
        [reply] = log.replies(connection, heading.id, [command_key(owner, "kept")]).values()
        assert b"Good night" in reply
        assert len(library.keys(connection)) == 2


@releases
def test_a_releases_export_imports(release, database):
    with (release / "table.drift").open("rb") as file:
        made = import_table(database, file, "table.drift", Limits())
    assert made.warnings == []
    with database.reading() as connection:
        check_table(connection, made.heading, release)


def test_some_release_holds_every_kind_of_event():
    kept = {kind for release in RELEASES for kind in expected(release)["kinds"]}
    # A new action's facts are stored in the same shape as any others, so they can wait for the next release.
    of_actions = {what for action in ACTIONS for what in action.wordings}
    assert EVERY_KIND - of_actions - kept == set(), (
        "Teach tests/store/keep_format.py to bring these about, and run it."
    )
