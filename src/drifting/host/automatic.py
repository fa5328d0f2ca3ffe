"""Commands that nobody sends: a real-time clock's ringing, and the automatic Space Man's moves.

Each has an id derived from its cause, so it lands once however many hosts notice that it is due.
"""

from typing import Protocol

from drifting.host.jobs import Batch, Job, Plan
from drifting.table.core.command import Command
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC, Due, due


class AutomaticSpaceMan(Protocol):
    """`stories.runtime.space_man` is one. A host is given it, since the stories' bots import the host."""

    def speaks_at(self, state: State) -> float | None: ...

    def next_command(self, state: State) -> Due | None: ...

    def give_up(self, state: State, fault: str) -> Command: ...


def next_due_at(state: State, space_man: AutomaticSpaceMan) -> float | None:
    """Asked after every change, so it must be quick."""
    ringing = due(state)
    times = (ringing.at if ringing else None, space_man.speaks_at(state))
    return min((each for each in times if each is not None), default=None)


def automatic_job(space_man: AutomaticSpaceMan) -> Job:
    """It carries out the command that is due first, if its time has come."""

    def job(batch: Batch) -> Plan:
        state, at = batch.state, next_due_at(batch.state, space_man)
        if at is None or at > batch.now:
            return Plan()
        telling = at == space_man.speaks_at(state)
        found = space_man.next_command(state) if telling else due(state)
        assert found
        seat = next((seat for seat in state.seats.values() if seat.automatic), AUTOMATIC)
        if batch.earlier(seat, found.command.id or ""):
            raise RuntimeError(f"The automatic command {found.command.id} has landed, and is still due.")
        try:
            return batch.decide_unanswered(seat, found.command)
        except Refused as refusal:
            if not telling:
                raise
            return batch.decide_unanswered(seat, space_man.give_up(state, str(refusal)))

    return job
