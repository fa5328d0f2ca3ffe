"""The slow pace, and keeping its deadlines fair."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from drifting.rules.input_model import NotBoolean
from drifting.table.core.command import Command
from drifting.table.core.draft import Draft, opaque_id
from drifting.table.core.events import Change, Event, Fact
from drifting.table.core.records import ALL_SEEING, Pace
from drifting.table.core.refusal import Forbidden
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings
from drifting.table.post.waiting import waits

GRACE_SECONDS = 3600
_LATE_SECONDS = 600  # a host that is running is never this late
_LONGEST_SECONDS = 14 * 86_400


class SetPace(Command):
    """For the table's owner, or its Space Man. Whoever is being waited for gets the whole of the new time."""

    undoable = False
    do: Literal["set_pace"]
    deadline_seconds: Annotated[int, Field(ge=60, le=_LONGEST_SECONDS), NotBoolean] | None = Field(
        description="How long a player has for a move; null to play live."
    )

    def carry_out(self, draft: Draft) -> None:
        if not (draft.seat.owner or draft.seat.is_space_man):
            raise Forbidden("Only the table's owner or its Space Man can set the pace.")
        seconds = self.deadline_seconds
        if seconds != draft.state.pace.deadline_seconds:
            draft.put(Pace(deadline_seconds=seconds, not_before=draft.now + seconds) if seconds else Pace())
            draft.tell("slow_pace" if seconds else "live_pace", amount=seconds)


def next_deadline(state: State) -> float | None:
    if not state.pace.slow:
        return None
    return min((each.deadline for each in waits(state, ALL_SEEING) if each.deadline), default=None)


def is_overdue(state: State, now: float) -> bool:
    return (deadline := next_deadline(state)) is not None and deadline < now


def was_missed(state: State, now: float) -> bool:
    """Whether a deadline passed while no host ran, when nobody could have moved."""
    return is_overdue(state, now - _LATE_SECONDS)


def grace(state: State, now: float, after_a_stop: bool = False) -> Event:
    """Gives everyone a little longer."""
    seconds = min(GRACE_SECONDS, state.pace.deadline_seconds or 0)
    pace = replace(state.pace, not_before=now + seconds)
    return Event(
        id=opaque_id(state),
        at=now,
        kind="aside",
        facts=(Fact(what="deadline_put_off", amount=seconds),) if after_a_stop else (),
        changes=(Change(Pace.part, pace.id, pace),),
    )


WORDINGS: Wordings = {
    "slow_pace": Wording("The table now plays by post, with {duration} for each move."),
    "live_pace": Wording("The table now plays live, with no deadlines."),
    "deadline_put_off": Wording(
        "The table was shut when a deadline came, so everyone has at least {duration} more."
    ),
    "turn_lapsed": Wording("The deadline has passed, so the autopilot takes {who}'s turn."),
    "die_lapsed": Wording("The deadline has passed, so {who}'s die is thrown for them."),
    "choice_lapsed": Wording("The deadline has passed, and nobody has chosen. The next vote settles it."),
}

COMMANDS = (SetPace,)
