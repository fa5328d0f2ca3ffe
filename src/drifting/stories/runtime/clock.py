"""A story's time is kept on one of the table's own clocks.

The clock is paused, since only the story spends it, and secret, since the story's own panel shows it.
"""

from drifting.stories.language.memory import Memory
from drifting.stories.language.run import Run
from drifting.stories.language.stage import ClockFace
from drifting.table.campaign.timekeeping import AddClock, RemoveClock, SetClock
from drifting.table.core.command import Command
from drifting.table.core.records import Clock
from drifting.table.core.state import State

_NAME = "The story"


def _clock(state: State) -> Clock | None:
    return next((each for each in state.of(Clock).values() if each.name == _NAME), None)


def time_spent(state: State, face: ClockFace, memory: Memory) -> int:
    clock = _clock(state)
    return memory.off_the_clock + (face.size - round(clock.value / face.tick_seconds) if clock else 0)


def wind(run: Run) -> None:
    """Sets the clock to what the beat has left."""
    face, clock = run.stage.clock, _clock(run.state)
    size, left = face.size * face.tick_seconds, run.left * face.tick_seconds
    if clock is None:
        run.send(AddClock(do="add_clock", name=_NAME, value=size, rate=0, secret=True), quietly=True)
    if left != (clock.value if clock else size):
        run.send(SetClock(do="set_clock", clock=_NAME, value=left), quietly=True)
    run.memory.off_the_clock = max(0, run.spent - face.size)


def put_away(state: State) -> list[Command]:
    """The last story's clock, if there is one."""
    return [RemoveClock(do="remove_clock", clock=_NAME)] if _clock(state) else []
