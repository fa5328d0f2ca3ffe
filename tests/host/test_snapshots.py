from drifting.host.limits import MB
from drifting.host.rows import from_snapshot
from drifting.table.core.state import State
from drifting.table.snapshots import dump_state
from tests.table.playing import Table


def test_a_large_snapshot_is_compressed_and_opens_whole_or_not_at_all():
    table = Table("vex")
    for _ in range(60):
        table.send("note", text="word " * 4000)
    snapshot = dump_state(table.state)
    assert len(snapshot) < MB / 10
    assert from_snapshot("a table", snapshot) == table.state
    assert from_snapshot("a table", snapshot[:-9]) == State()
