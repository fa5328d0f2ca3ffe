"""A9: Trip."""

from typing import Literal

from drifting.rules import combat, harm
from drifting.table.combat import health
from drifting.table.combat.actions.fall import LedgeAction
from drifting.table.combat.menu import Menu
from drifting.table.combat.one_on_one import Clash
from drifting.table.core.draft import Draft
from drifting.table.core.records import Roll
from drifting.table.core.wording import UNSEEN_ATTACK, Wording


class Trip(LedgeAction):
    title, rule, menu_place = "Trip", "A9", 51
    pair = combat.TRIP_PAIR
    wordings = {
        "tries_trip": Wording("{who} tries to trip {target}.", "A9", felt=UNSEEN_ATTACK),
        "floored": Wording("{who} is On The Floor.", "A9"),
    }

    do: Literal["trip"]

    @classmethod
    def stake(cls, menu: Menu) -> str:
        return f"On The Floor, and {harm.TRIP_DAMAGE} damage"

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        draft.alter(clash.target, on_floor=True)
        draft.tell("floored", clash.target)
        health.hit_the_floor(draft, clash.target, ("trip", harm.TRIP_DAMAGE), by=clash.who, place=roll.place)
