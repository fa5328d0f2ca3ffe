"""What a command, a view and an undo cost at a table of 100,000 events, against one of 1,000."""

import asyncio
import json
import statistics
import time
from contextlib import closing
from dataclasses import replace

from benchmarks.server import fight
from benchmarks.server.wire import Http, Socket, connect
from drifting.host.access import Access, hashed
from drifting.host.limits import Limits
from drifting.host.rows import SNAPSHOT_EVERY, as_rows, first_heading
from drifting.store import history, log
from drifting.store.migrating import open_database
from drifting.table import snapshots
from drifting.table.core.state import State, apply_all
from tests.table.playing import SPACE_MAN

SIZES = (1000, 100_000)
_TOKEN = "benchmark"
_TRIES = 200


def fill(folder, size):
    """A table's id. A real fight's events, over and over, with the snapshot as far behind as it ever is."""
    opening = len(fight.opening().events)
    real = fight.script(500)[1].events
    events = real[:opening]
    events += (
        replace(real[opening + n % 500], id=f"{n * 0x9E3779B97F4A7C15 % 2**64:016x}")
        for n in range(size - opening)
    )
    snapshot = apply_all(State(), events[: 1 - SNAPSHOT_EVERY])
    state = apply_all(snapshot, events[snapshot.seq :])
    heading = first_heading(state, Access().admitting(SPACE_MAN.id, hashed(_TOKEN)))
    with closing(open_database(folder)) as database, database.writing() as connection:
        history.create_table(connection, heading, Limits())
        log.append(connection, heading.id, as_rows(events, 0))
        history.save_snapshot(connection, heading.id, snapshot.seq, snapshots.dump_state(snapshot))
    return heading.id


async def measure(port, tables):
    """Seconds for each kind of work, by table: to open it cold, and then the median of many turns."""
    http, costs = await connect(port, Http()), {table: {} for table in tables}
    for table in tables:
        full, start = asyncio.Event(), time.perf_counter()

        def heard(socket, message, full=full):
            full.set() if message else socket.send(json.dumps({"token": _TOKEN}).encode())

        await connect(port, Socket(f"/api/tables/{table}/socket", heard))
        await full.wait()
        costs[table]["opening"] = [time.perf_counter() - start]
    attack = {"do": "attack", "who": "crew0", "target": "baddie0", "weapon": "fist"}
    for turn in range(_TRIES):
        for table in tables:
            for work, command in (("a command", attack), ("a view", None), ("an undo", {"do": "undo"})):
                body = json.dumps({"id": f"{work} {turn}", **command}).encode() if command else b""
                method, path = ("POST", "/commands") if command else ("GET", "")
                start = time.perf_counter()
                await http.request(method, f"/api/tables/{table}{path}", _TOKEN, body)
                costs[table].setdefault(work, []).append(time.perf_counter() - start)
    return [{work: statistics.median(times) for work, times in costs[table].items()} for table in tables]
