"""A7: Disarm."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from drifting.rules import movement
from drifting.table.combat import positions, weapons
from drifting.table.combat.aim import Aim
from drifting.table.combat.menu import Menu
from drifting.table.combat.one_on_one import Clash, TargetedAction
from drifting.table.core.draft import Draft
from drifting.table.core.records import Roll
from drifting.table.core.secrecy import public_name
from drifting.table.core.wording import UNSEEN_ATTACK, Wording


class Disarm(TargetedAction):
    title, rule, menu_place = "Disarm", "A7", 54
    wordings = {
        "tries_disarm": Wording("{who} tries to disarm {target}.", "A7", felt=UNSEEN_ATTACK),
        "disarms": Wording(
            "{target}'s {text} lands {amount} m away.",
            "A7",
            vague="{target}'s {text} goes flying.",
            felt="{target}'s {text} goes flying.",
        ),
        "snatches": Wording(
            "{who} takes {target}'s {text}.", "A7", felt="{target}'s {text} is snatched away."
        ),
    }

    do: Literal["disarm"]
    take: bool = Field(default=False, description="Keep the weapon, which takes empty hands.")

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        if self.take and weapons.weapon_in_hand(draft.state, actor):
            draft.object_to(f"{draft.name(actor)} needs empty hands to take the weapon.")
        self.roll(draft, replace(self.aim(draft, actor), take=self.take))

    @classmethod
    def objection(cls, aim: Aim) -> str | None:
        armed = weapons.weapon_in_hand(aim.state, aim.target)
        return None if armed else f"{public_name(aim.state, aim.target)} has no weapon in hand."

    @classmethod
    def stake(cls, menu: Menu) -> str:
        if weapons.weapon_in_hand(menu.state, menu.actor):
            return f"Their weapon lands {movement.disarm_metres(menu.sheet.attributes.arms)} m away"
        return "You take their weapon"

    @classmethod
    def offered_fields(cls, menu: Menu) -> dict[str, Any]:
        return {} if weapons.weapon_in_hand(menu.state, menu.actor) else {"take": True}

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        weapon = weapons.weapon_in_hand(draft.state, draft.state.cast[clash.target])
        if weapon is None:
            return
        weapons.take_weapon_from(draft, clash.target, weapon)
        if roll.take:
            weapons.give_weapon(draft, clash.who, weapon)
            draft.tell("snatches", clash.who, clash.target, text=weapon.name)
        else:
            metres = movement.disarm_metres(draft.state.sheet(clash.who).attributes.arms)
            positions.drop_weapon(draft, clash.target, weapon, metres)
            draft.tell("disarms", clash.who, clash.target, text=weapon.name, amount=metres)
