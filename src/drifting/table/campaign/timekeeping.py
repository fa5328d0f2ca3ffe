"""Clocks, and letting story time pass."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from drifting.adjustable import adjustable
from drifting.rules.character import Name
from drifting.rules.input_model import AnyCase, name_key
from drifting.table.combat.story_time import pass_story_time
from drifting.table.core import clocks
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.records import Clock, ClockKind
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.wording import Wording, Wordings

MOST_CLOCKS = adjustable("clocks", 100)
_LONGEST = 1e10

Span = Annotated[
    float, Field(ge=0, le=_LONGEST, description="Seconds, or rounds for a clock that runs on rounds.")
]
Change = Annotated[float, Field(ge=-_LONGEST, le=_LONGEST)]
Rate = Annotated[float, Field(ge=0, le=1e6, description="How fast it runs down. 0 pauses it.")]


def _clock(draft: Draft, called: str) -> Clock:
    every = draft.state.of(Clock)
    clock = every.get(called) or next(
        (each for each in every.values() if name_key(each.name) == name_key(called)), None
    )
    if clock is None:
        raise Unknown("clock: there is no clock with that id or name.")
    return clock


class AddClock(SpaceManCommand):
    do: Literal["add_clock"]
    name: Name
    kind: Annotated[ClockKind, AnyCase] = "story"
    value: Span
    rate: Rate = 1
    secret: bool = False

    def carry_out(self, draft: Draft) -> None:
        if len(draft.state.of(Clock)) >= MOST_CLOCKS:
            raise Refused(f"A table holds {MOST_CLOCKS} clocks. Remove some first.")
        clock = Clock(
            id=draft.new_id(),
            name=self.name,
            kind=self.kind,
            size=self.value,
            value=self.value,
            rate=self.rate,
            usual_rate=self.rate or 1,
            secret=self.secret,
        )
        clocks.tell_of(draft, "clock_added", clock)
        clocks.wind(draft, clock, self.value)


class SetClock(SpaceManCommand):
    do: Literal["set_clock"]
    clock: Id
    name: Name | None = None
    value: Span | None = None
    rate: Rate | None = None
    secret: bool | None = None

    def carry_out(self, draft: Draft) -> None:
        clock = _clock(draft, self.clock)
        value = clock.left(draft.now) if self.value is None else self.value
        given = self.model_dump(include={"name", "rate", "secret"}, exclude_none=True)
        clock = replace(clock, size=max(clock.size, value), usual_rate=self.rate or clock.usual_rate, **given)
        clocks.tell_of(draft, "clock_set", clock)
        clocks.wind(draft, clock, value)


class WindClock(SpaceManCommand):
    """Adds to what a clock has left, or takes from it."""

    do: Literal["wind_clock"]
    clock: Id
    seconds: Change = 0
    rounds: Change = 0

    def carry_out(self, draft: Draft) -> None:
        clock = _clock(draft, self.clock)
        in_rounds = clock.kind == "rounds"
        if self.seconds if in_rounds else self.rounds:
            raise Refused(f"{clock.name} counts {'rounds, not time' if in_rounds else 'time, not rounds'}.")
        value = max(0, clock.left(draft.now) + self.seconds + self.rounds)
        SetClock(do="set_clock", clock=clock.id, value=min(value, _LONGEST)).carry_out(draft)


class RemoveClock(SpaceManCommand):
    do: Literal["remove_clock"]
    clock: Id

    def carry_out(self, draft: Draft) -> None:
        clock = _clock(draft, self.clock)
        draft.drop(clock)
        clocks.tell_of(draft, "clock_removed", clock)


class Ring(SpaceManCommand):
    """Sent by the server when a real-time clock runs out. Undoing it would only make it ring again."""

    undoable = False
    do: Literal["ring"]
    clock: Id

    def carry_out(self, draft: Draft) -> None:
        clock = _clock(draft, self.clock)
        if clock.value <= 0:
            raise Refused("That clock has already run out.")
        clocks.wind(draft, clock, 0)


class PassTime(SpaceManCommand):
    do: Literal["pass_time"]
    seconds: Span
    quietly: bool = Field(default=False, description="Leave it out of the log.")

    def carry_out(self, draft: Draft) -> None:
        if not self.quietly:
            draft.tell("time_passes", amount=self.seconds)
        pass_story_time(draft, self.seconds)


WORDINGS: Wordings = {
    "time_passes": Wording("Time passes: {duration}."),
    "clock_added": Wording("A clock starts: {text}."),
    "clock_set": Wording("The Space Man adjusts a clock: {text}.", tone="quiet"),
    "clock_removed": Wording("A clock is put away: {text}.", tone="quiet"),
    "clock_rang": Wording("Time is up: {text}.", tone="bad", moment="alarm"),
}

COMMANDS = (AddClock, SetClock, WindClock, RemoveClock, Ring, PassTime)
