"""Reminding somebody that the table is waiting for them."""

from dataclasses import dataclass
from typing import Literal

from drifting.table.core.command import Command, Id, seat_called
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact
from drifting.table.core.records import Record
from drifting.table.core.refusal import Refused
from drifting.table.core.wording import Wording, Wordings
from drifting.table.post.waiting import waits

_SECONDS_BETWEEN = 30


@dataclass(frozen=True, kw_only=True)
class Nudged(Record):
    """The latest nudge that a seat had, under the seat's id."""

    part = "nudges"
    undoable = False
    at: float
    by: str  # a name


class Nudge(Command):
    undoable = False
    do: Literal["nudge"]
    seat: Id

    def carry_out(self, draft: Draft) -> None:
        seat, sender = draft.state.seats[seat_called(draft, self.seat)], draft.seat
        if all(each.seat != seat.id for each in waits(draft.state, sender)):
            raise Refused(f"The table isn't waiting for {seat.name}.")
        last = draft.state.of(Nudged).get(seat.id)
        if last and draft.now < last.at + _SECONDS_BETWEEN:
            raise Refused(f"{seat.name} has only just been nudged.")
        draft.put(Nudged(id=seat.id, at=draft.now, by=sender.name))
        # The others may not know that this seat is waited for.
        draft.facts.append(
            Fact(what="nudges", speaker=sender.name, text=seat.name, audience=(sender.id, seat.id))
        )


WORDINGS: Wordings = {"nudges": Wording("{speaker} nudges {text}.", tone="quiet")}

COMMANDS = (Nudge,)
