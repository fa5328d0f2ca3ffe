"""Commands that nobody sends: a real-time clock's ringing, and the automatic Space Man's moves.

Each has an id derived from its cause, so it lands once however many servers notice that it is due.
"""

import time
from collections.abc import Callable

from drifting.server.jobs import Batch, Plan
from drifting.stories.space_man import next_command
from drifting.table.engine import AUTOMATIC, Due, due
from drifting.table.state import State

# Each is asked after every change and when a table is loaded, so it must be quick.
SOURCES: list[Callable[[State], Due | None]] = [
    due,
    next_command,
]


def next_due(state: State) -> Due | None:
    coming = [found for source in SOURCES if (found := source(state))]
    return min(coming, key=lambda each: each.at) if coming else None


def automatic_job(batch: Batch) -> Plan:
    found = next_due(batch.state)
    if found is None or found.at > time.time():
        return Plan()
    seat = next((seat for seat in batch.state.seats.values() if seat.automatic), AUTOMATIC)
    if batch.earlier(seat, found.command.id or ""):
        raise RuntimeError(f"The automatic command {found.command.id} has landed, and is still due.")
    return batch.decide(seat, found.command)
