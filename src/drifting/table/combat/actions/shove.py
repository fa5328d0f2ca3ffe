"""A10: Shove."""

from typing import Literal

from drifting.rules import combat, movement
from drifting.table.combat import melee, positions
from drifting.table.combat.actions.fall import LedgeAction, go_over
from drifting.table.combat.menu import Menu
from drifting.table.combat.one_on_one import Clash
from drifting.table.core.draft import Draft
from drifting.table.core.records import Roll
from drifting.table.core.wording import UNSEEN_ATTACK, Wording


class Shove(LedgeAction):
    title, rule, menu_place = "Shove", "A10", 55
    pair = answering_pair = combat.SHOVE_PAIR
    wordings = {
        "tries_shove": Wording("{who} tries to shove {target}.", "A10", felt=UNSEEN_ATTACK),
        "shoves": Wording(
            "{who} shoves {target} back {amount} m.",
            "A10",
            vague="{who} shoves {target} back.",
            felt="{target} is shoved back.",
        ),
    }

    do: Literal["shove"]

    @classmethod
    def stake(cls, menu: Menu) -> str:
        return f"Back {movement.shove_metres(menu.sheet.attributes.arms)} m, and out of melee"

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        metres = movement.shove_metres(draft.state.sheet(clash.who).attributes.arms)
        melee.leave_melee(draft, clash.target)
        draft.tell("shoves", clash.who, clash.target, amount=metres)
        if clash.target in cls.drops(draft, roll, clash):
            return  # they go over where they stand
        if drop := positions.push_back(draft, clash.target, clash.who, metres):
            go_over(draft, clash.target, drop)
