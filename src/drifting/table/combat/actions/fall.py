"""H6: falling, and the ledges that a trip or a shove can send someone over (A10)."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.rules import harm
from drifting.rules.character import Metres
from drifting.table.combat import health, melee, positions
from drifting.table.combat.action import Result, RollingAction
from drifting.table.combat.one_on_one import Clash, TargetedAction
from drifting.table.core.command import Choices, Id
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Roll, Throw
from drifting.table.core.wording import Wording


class Fall(RollingAction, Choices):
    space_man_only = True
    title, rule = "Fall", "H6"
    wordings = {"tries_fall": Wording("{who} falls {amount} m.", "H6")}

    do: Literal["fall"]
    who: Id
    metres: Metres
    ask: bool = False

    def carry_out(self, draft: Draft) -> None:
        roll = _roll(draft, draft.find(self.who).id, self.metres)
        self.roll_for(draft, replace(roll, throws=(self.onto(draft, roll.throws[0]),)), self.ask)

    @classmethod
    def announce(cls, draft: Draft, roll: Roll) -> None:
        draft.tell("tries_fall", roll.throws[0].who, amount=roll.metres)

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        who, level = roll.throws[0].who, dice[0].level
        draft.alter(who, on_floor=True)
        health.hit_the_floor(
            draft, who, ("fall", harm.fall_damage(roll.metres or 0, level)), place=roll.place
        )
        return Result(level)


def _roll(draft: Draft, who: str, metres: float) -> Roll:
    throw = Throw(who=who, attributes=harm.FALL_PAIR)
    return Roll(id=draft.new_id(), kind=Fall.verb(), throws=(throw,), metres=metres)


def go_over(draft: Draft, who: str, metres: float) -> None:
    melee.leave_melee(draft, who)
    positions.go_over_ledge(draft, who)
    Fall.roll_at_once(draft, _roll(draft, who, metres))


class LedgeAction(TargetedAction):
    """An action in which whoever Boo-Boos beside a ledge goes over it."""

    ledge: Metres | None = Field(
        default=None, description="The drop that they stand beside. The Space Man's call."
    )

    def carry_out(self, draft: Draft) -> None:
        if self.ledge:
            draft.space_man_only("say that there is a ledge")
        self.roll(draft, replace(self.aim(draft, draft.mine(self.who)), metres=self.ledge))

    @classmethod
    def win_or_lose(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        drops = cls.drops(draft, roll, clash)
        super().win_or_lose(draft, roll, clash)
        for who, metres in drops.items():
            go_over(draft, who, metres)

    @staticmethod
    def drops(draft: Draft, roll: Roll, clash: Clash) -> dict[str, float]:
        return {
            who: metres
            for who, level in ((clash.who, clash.level), (clash.target, clash.answer))
            if level == "booboo"
            and (metres := roll.metres or positions.ledge_beside(draft.state, draft.state.cast[who]))
        }
