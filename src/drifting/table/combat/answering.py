"""Answering a roll that waits: throwing its die, ruling on its Specialty, or calling it off."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.table.combat import rolling
from drifting.table.combat.actions import ROLLING
from drifting.table.core.command import Choices, Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.records import Roll, Throw
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.secrecy import controls, may_cancel


def _open_roll(draft: Draft, roll_id: str) -> Roll:
    roll = draft.state.of(Roll).get(roll_id)
    if roll is None:
        raise Refused("That roll is no longer waiting.")
    return roll


class Answer(Command, Choices):
    """Throws the die that `who` owes. Without `who`, it throws every die that this seat may."""

    do: Literal["answer"]
    roll: Id
    who: Id | None = None

    def carry_out(self, draft: Draft) -> None:
        roll = _open_roll(draft, self.roll)
        named = None if self.who is None else draft.mine(self.who).id

        def answered(throw: Throw) -> Throw:
            owed = throw.die is None and named in (None, throw.who)
            if not owed or not controls(draft.seat, draft.state.cast[throw.who]):
                return throw
            chosen = self.onto(draft, throw)
            if chosen.specialty != throw.specialty:
                chosen = rolling.with_claim(draft, roll, chosen)
            return rolling.thrown(draft, roll, chosen)

        after = replace(roll, throws=tuple(map(answered, roll.throws)))
        if after == roll:
            raise Refused("That die has already been thrown, or isn't yours to throw.")
        for before, throw in zip(roll.throws, after.throws, strict=True):
            if before is not throw and not rolling.complete(after):
                draft.tell("claims" if throw.claimed else "has_thrown", throw.who, text=throw.specialty or "")
        _resolve_or_wait(draft, after)


def _resolve_or_wait(draft: Draft, roll: Roll) -> None:
    if rolling.complete(roll):
        draft.drop(roll)
        ROLLING[roll.kind].resolve(draft, roll)
    else:
        draft.put(roll)


class Allow(SpaceManCommand):
    """R2: rules on a Specialty that a player has claimed. After a no, the roll goes ahead without it."""

    do: Literal["allow"]
    roll: Id
    who: Id | None = Field(default=None, description="By default, everyone in the roll who has claimed one.")
    allowed: bool = True

    def carry_out(self, draft: Draft) -> None:
        roll = _open_roll(draft, self.roll)
        named = None if self.who is None else draft.find(self.who).id

        def ruled(throw: Throw) -> Throw:
            if not throw.claimed or named not in (None, throw.who):
                return throw
            draft.tell(
                "claim_allowed" if self.allowed else "claim_denied", throw.who, text=throw.specialty or ""
            )
            if self.allowed:
                remembered = (*draft.state.cast[throw.who].allowed, rolling.claim_of(roll, throw))
                draft.alter(throw.who, allowed=tuple(dict.fromkeys(remembered)))
            return replace(throw, claimed=False, specialty=throw.specialty if self.allowed else None)

        after = replace(roll, throws=tuple(map(ruled, roll.throws)))
        if after == roll:
            raise Refused("No Specialty is waiting for your word in that roll.")
        _resolve_or_wait(draft, after)


class Cancel(Command):
    do: Literal["cancel"]
    roll: Id

    def carry_out(self, draft: Draft) -> None:
        roll = _open_roll(draft, self.roll)
        if not may_cancel(draft.state, draft.seat, roll):
            raise Forbidden("Only the Space Man can call off this roll.")
        draft.drop(roll)
        draft.tell("cancelled", next(throw.who for throw in roll.throws if throw.waiting))


COMMANDS = (Answer, Allow, Cancel)
