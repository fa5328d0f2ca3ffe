"""Leaving one's characters to a friend, the Space Man or the autopilot, and coming back."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.table.core.command import Command, Id, seat_called
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Malformed, Refused
from drifting.table.core.wording import Wording, Wordings


class _AboutASeat(Command):
    undoable = False
    seat: Id | None = Field(default=None, description="The owner or the Space Man may name another's seat.")

    def player(self, draft: Draft) -> Seat:
        seat = draft.state.seats[seat_called(draft, self.seat or draft.seat.id)]
        if seat.id != draft.seat.id and not (draft.seat.owner or draft.seat.is_space_man):
            raise Forbidden("Only the table's owner or its Space Man can do that for somebody else.")
        if seat.role != "player":
            raise Refused("Only a player can step away.")
        return seat


class StepAway(_AboutASeat):
    """Nobody waits for them. With neither `friend` nor `autopilot`, the Space Man plays their characters."""

    do: Literal["step_away"]
    friend: Id | None = Field(default=None, description="The seat that plays their Crew Members meanwhile.")
    autopilot: bool = False

    def carry_out(self, draft: Draft) -> None:
        if self.friend and self.autopilot:
            raise Malformed("Give `friend` or `autopilot`, not both.")
        seat = self.player(draft)
        _take_back_characters(draft, seat)
        draft.put(replace(draft.state.seats[seat.id], away=True, autopilot=self.autopilot))
        if self.friend:
            friend = _leave_characters(draft, seat, draft.state.seats[seat_called(draft, self.friend)])
            draft.facts.append(Fact(what="seat_away", speaker=seat.name, text=friend.name))
        else:
            in_a_story = draft.state.program_in_the_chair
            what = "on_autopilot" if self.autopilot and not in_a_story else "seat_away"
            draft.facts.append(Fact(what=what, speaker=seat.name))


class ComeBack(_AboutASeat):
    do: Literal["come_back"]

    def carry_out(self, draft: Draft) -> None:
        seat = self.player(draft)
        if seat.away:
            _take_back_characters(draft, seat)
            draft.put(replace(seat, away=False, autopilot=False))
            draft.facts.append(Fact(what="comes_back", speaker=seat.name))


def _leave_characters(draft: Draft, seat: Seat, friend: Seat) -> Seat:
    """Every seat knows of the crew, so no others are left to a friend."""
    if friend.role != "player" or friend.away:
        raise Refused(f"{friend.name} can't stand in. Choose another player, who isn't away.")
    state = draft.state
    own = (each.id for each in state.actors() if each.owner == seat.id)
    left = ((seat.id, who) for who in own if state.sheet(who).kind == "crew")
    draft.put(replace(friend, minds=(*friend.minds, *left)))
    return friend


def _take_back_characters(draft: Draft, seat: Seat) -> None:
    for other in list(draft.state.seats.values()):
        if (kept := tuple(each for each in other.minds if each[0] != seat.id)) != other.minds:
            draft.put(replace(other, minds=kept))


WORDINGS: Wordings = {
    "seat_away": Wording("{speaker} steps away, and {text} stands in.", bare="{speaker} steps away."),
    "on_autopilot": Wording("{speaker} steps away, and switches on the autopilot."),
    "comes_back": Wording("{speaker} is back."),
    "autopilot_turn": Wording("The autopilot takes {who}'s turn.", tone="quiet"),
}

COMMANDS = (StepAway, ComeBack)
