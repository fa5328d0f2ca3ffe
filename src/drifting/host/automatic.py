"""Commands that nobody sends: a real-time clock's ringing, and the automatic Space Man's moves.

Each has an id derived from its cause, so it lands once however many servers notice that it is due.
"""

import asyncio
import time
from contextlib import suppress

from drifting.errors import BadInput
from drifting.host.jobs import Batch, Plan
from drifting.stories.runtime import space_man, stored_copies
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC, due


def next_due_at(state: State) -> float | None:
    """Asked after every change and when a table is loaded, so it must be quick."""
    ringing = due(state)
    times = (ringing.at if ringing else None, space_man.speaks_at(state))
    return min((each for each in times if each is not None), default=None)


async def get_ready(state: State) -> None:
    """A story that isn't in memory takes a while to compile, which must not hold up other tables."""
    if space_man.speaks_at(state) is not None:
        with suppress(BadInput):  # the story's next move says so
            await asyncio.to_thread(stored_copies.stories_at, state)


def automatic_job(batch: Batch) -> Plan:
    state, at = batch.state, next_due_at(batch.state)
    if at is None or at > time.time():
        return Plan()
    telling = at == space_man.speaks_at(state)
    found = space_man.next_command(state) if telling else due(state)
    assert found
    seat = next((seat for seat in state.seats.values() if seat.automatic), AUTOMATIC)
    if batch.earlier(seat, found.command.id or ""):
        raise RuntimeError(f"The automatic command {found.command.id} has landed, and is still due.")
    try:
        return batch.decide(seat, found.command)
    except Refused as refusal:
        if not telling:
            raise
        return batch.decide(seat, space_man.give_up(state, str(refusal)))
