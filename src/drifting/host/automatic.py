"""Commands that nobody sends: a clock's ringing, a story's beats, and the moves made for a player.

Each has an id derived from its cause, so it lands once however many hosts notice that it is due.
"""

from typing import Protocol

from drifting.host.jobs import Batch, Job, Plan
from drifting.host.rows import command_key
from drifting.table import standing_in
from drifting.table.core.command import Command
from drifting.table.core.draft import opaque_id
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC, Due, due, system_die
from drifting.table.post.deadlines import was_missed


class AutomaticSpaceMan(Protocol):
    """`stories.runtime.space_man` is one. A host is given it, since the stories' bots import the host."""

    def speaks_at(self, state: State) -> float | None: ...

    def next_command(self, state: State) -> Due | None: ...

    def give_up(self, state: State, fault: str) -> Command: ...


def next_due_at(state: State, space_man: AutomaticSpaceMan) -> float | None:
    """Asked after every change, so it must be quick."""
    ringing = due(state)
    times = (ringing.at if ringing else None, space_man.speaks_at(state), standing_in.due_at(state))
    return min((each for each in times if each is not None), default=None)


def automatic_job(space_man: AutomaticSpaceMan) -> Job:
    """It carries out the command that is due first, if its time has come."""

    def job(batch: Batch) -> Plan:
        state, at = batch.state, next_due_at(batch.state, space_man)
        if at is None or at > batch.now:
            return Plan()
        if at == standing_in.due_at(state) or was_missed(state, batch.now):
            cause = command_key(AUTOMATIC.id, opaque_id(state, "standing in"))
            return Plan(standing_in.stand_in(state, system_die, batch.now), command=cause)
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
