"""The one way in: a seat's command and some dice become events."""

from random import SystemRandom
from typing import NamedTuple

from drifting.rules.rolls import FACES
from drifting.table import amending
from drifting.table.campaign.timekeeping import Ring
from drifting.table.combat.actions.reroll import Reroll
from drifting.table.core import undo
from drifting.table.core.amend import Amend
from drifting.table.core.command import Command
from drifting.table.core.draft import Dice, opaque_id
from drifting.table.core.events import Decision
from drifting.table.core.records import Clock, Seat
from drifting.table.core.state import State, apply_all
from drifting.table.core.undo import Undo
from drifting.table.playing import AUTOMATIC, admit, play
from drifting.table.post import deadlines

__all__ = ["AUTOMATIC", "Decision", "Dice", "Due", "decide", "due", "system_die"]

_SYSTEM = SystemRandom()


class Due(NamedTuple):
    at: float
    command: Command


def system_die() -> int:
    return _SYSTEM.choice(FACES)


def decide(state: State, seat: Seat, command: Command, dice: Dice, now: float) -> Decision:
    """Raises `Refused` where the command isn't carried out."""
    decision = _decide(state, seat, command, dice, now)
    if state.pace.slow and not deadlines.is_overdue(state, now):
        after = apply_all(state, decision.events)
        if deadlines.is_overdue(after, now):  # an old wait has come back, as after an undo
            return decision._replace(events=(*decision.events, deadlines.grace(after, now)))
    return decision


def _decide(state: State, seat: Seat, command: Command, dice: Dice, now: float) -> Decision:
    admit(state, seat, command)
    if isinstance(command, Undo):
        return undo.undo(state, command, now)
    if isinstance(command, Amend):
        return amending.amend(state, seat, command, dice, now)
    if isinstance(command, Reroll):
        return amending.reroll(state, seat, command, dice, now)
    return play(state, seat, command, dice, now)


def due(state: State) -> Due | None:
    """The next real-time clock to run out. The command's id comes from its cause, so it lands once."""
    running = [
        each for each in state.of(Clock).values() if each.kind == "real" and each.value > 0 and each.rate
    ]
    if not running:
        return None
    at, clock = min((each.since + each.value / each.rate, each.id) for each in running)
    return Due(at, Ring(do="ring", id=opaque_id(state, "ring", clock), clock=clock))
