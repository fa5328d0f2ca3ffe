"""R1: one person tries something."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.rules.character import Name
from drifting.rules.input_model import PairInput
from drifting.table.combat import turns
from drifting.table.combat.action import Result, RollingAction
from drifting.table.core.command import Choices, Id, Modifier
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Actor, Roll, Throw
from drifting.table.core.wording import Wording


class CalledRoll(RollingAction):
    """D1: a roll that may be called at any time."""

    label: Name | None = Field(default=None, description="What is being tried, such as 'hack'.")
    ask: bool = Field(default=False, description="Wait for players to throw their own dice.")
    blind: bool = Field(default=False, description="Only the Space Man learns the result.")
    action: bool = Field(default=False, description="It uses up this turn's action.")
    reasons: tuple[tuple[Name, Modifier], ...] = Field(
        default=(), max_length=10, description="Named modifiers for those who try it, such as ['dark', -2]."
    )

    def call(self, draft: Draft, roll: Roll, rollers: list[Actor]) -> None:
        if self.reasons:
            draft.space_man_only("set a difficulty")
            throws = (
                each if each.who in roll.targets else replace(each, bonuses=(*self.reasons, *each.bonuses))
                for each in roll.throws
            )
            roll = replace(roll, throws=tuple(throws))
        for actor in rollers:
            if actor.status != "ok":
                draft.object_to(turns.unable(draft.state, actor))
        if self.action:
            draft.object_to(turns.no_action(draft.state, rollers[0]))
            turns.spend_action(draft, rollers[0].id)
        roll = replace(roll, label=self.label or "", blind=self.blind, proposed=not draft.seat.is_space_man)
        self.roll_for(draft, roll, self.ask)


class Task(CalledRoll, Choices):
    title, rule = "Roll", "R1"
    wordings = {"tries_task": Wording("{who} tries: {text}.", "R1")}

    do: Literal["task"]
    who: Id
    attributes: PairInput

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        throw = self.onto(draft, Throw(who=actor.id, attributes=self.attributes))
        self.call(draft, Roll(id=draft.new_id(), kind="task", throws=(throw,)), [actor])

    @classmethod
    def announce(cls, draft: Draft, roll: Roll) -> None:
        if roll.label:
            super().announce(draft, roll)

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        return Result(dice[0].level)
