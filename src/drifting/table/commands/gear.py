"""Weapons and gear changing hands."""

from typing import Literal

from pydantic import Field

from drifting.rules.character import Character, Name, Weapon
from drifting.rules.movement import MOVE_METRES
from drifting.rules.typed import name_key, spelling_among
from drifting.table import contact, exchanges, space, turns
from drifting.table.commands.base import Command, Id
from drifting.table.draft import Draft
from drifting.table.records import Actor, DroppedWeapon
from drifting.table.refusal import Unknown
from drifting.table.secrecy import public_name, within
from drifting.table.state import State


def hands_tied(state: State, actor: Actor) -> str | None:
    """Handling gear is free, on one's own turn."""
    return turns.unable(state, actor) or turns.out_of_turn(state, actor) or turns.held(state, actor)


def cannot_loot(state: State, actor: Actor, target: Actor) -> str | None:
    if exchanges.defends(target) or target.status == "waking":
        return f"{public_name(state, target)} would notice."
    return exchanges.outside_the_fight(state, actor, target) or exchanges.out_of_reach(state, actor, target)


def loose_items(sheet: Character) -> list[str]:
    """C4: all but what is part of the body."""
    return list(dict.fromkeys((*(weapon.name for weapon in exchanges.droppable(sheet)), *sheet.gear)))


def _carried(draft: Draft, actor: Actor, name: str) -> Weapon | None:
    weapons = exchanges.droppable(draft.state.sheet(actor.id))
    return next((each for each in weapons if name_key(each.name) == name_key(name)), None)


def _hand_over(draft: Draft, giver: Actor, taker: Actor, item: str) -> None:
    gear = list(draft.state.sheet(giver.id).gear)
    if weapon := _carried(draft, giver, item):
        contact.take_weapon_from(draft, giver.id, weapon)
        contact.give_weapon(draft, taker.id, weapon)
    elif listed := spelling_among(item, gear):
        gear.remove(listed)
        contact.revise_sheet(draft, giver.id, gear=gear)
        contact.revise_sheet(draft, taker.id, gear=(*draft.state.sheet(taker.id).gear, listed))
    else:
        raise Unknown(f"item: {draft.name(giver)} has no '{item}' that comes off.")


class Wield(Command):
    do: Literal["wield"]
    who: Id
    weapon: Name | None = Field(default=None, description="Without one, they empty their hands.")

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(hands_tied(draft.state, actor))
        weapon = None if self.weapon is None else _carried(draft, actor, self.weapon)
        if self.weapon and weapon is None:
            raise Unknown(f"weapon: {draft.name(actor)} carries no '{self.weapon}'.")
        draft.alter(actor.id, wielding=weapon.name if weapon else None)
        draft.tell("wields" if weapon else "stows", actor.id, text=weapon.name if weapon else "")


class Drop(Command):
    do: Literal["drop"]
    who: Id
    weapon: Name

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(hands_tied(draft.state, actor))
        weapon = _carried(draft, actor, self.weapon)
        if weapon is None:
            raise Unknown(f"weapon: {draft.name(actor)} carries no '{self.weapon}'.")
        contact.take_weapon_from(draft, actor.id, weapon)
        space.drop_weapon(draft, actor.id, weapon, 0)
        draft.tell("drops", actor.id, text=weapon.name)


class PickUp(Command):
    """With no map to walk on, fetching it takes the move."""

    do: Literal["pick_up"]
    who: Id
    item: Id = Field(description="The dropped weapon's id, or its name.")

    def carry_out(self, draft: Draft) -> None:
        actor, lying = draft.mine(self.who), draft.state.of(DroppedWeapon).values()
        seen = (each for each in lying if within(space.item_witnesses(draft.state, each), draft.seat))
        item = next(
            (each for each in seen if name_key(self.item) in (each.id, name_key(each.weapon.name))), None
        )
        if item is None:
            raise Unknown("That weapon is no longer lying there.")
        draft.object_to(cannot_pick_up(draft.state, actor, item))
        if space.metres_between(draft.state, actor, actor) is None:
            turns.spend_move(draft, actor.id, MOVE_METRES)
        draft.drop(item)
        contact.give_weapon(draft, actor.id, item.weapon)
        draft.tell("picks_up", actor.id, text=item.weapon.name)


def cannot_pick_up(state: State, actor: Actor, item: DroppedWeapon) -> str | None:
    if not space.item_within_reach(state, actor, item):
        return f"The {item.weapon.name} is out of reach. Move closer first."
    on_a_map = space.metres_between(state, actor, actor) is not None
    return hands_tied(state, actor) if on_a_map else turns.no_move(state, actor)


class Loot(Command):
    do: Literal["loot"]
    who: Id
    target: Id
    item: Name

    def carry_out(self, draft: Draft) -> None:
        actor, target = draft.mine(self.who), draft.find(self.target)
        draft.object_to(hands_tied(draft.state, actor) or cannot_loot(draft.state, actor, target))
        _hand_over(draft, target, actor, self.item)
        draft.tell("loots", actor.id, target.id, text=self.item)


class Give(Command):
    do: Literal["give"]
    who: Id
    target: Id
    item: Name

    def carry_out(self, draft: Draft) -> None:
        actor, target = draft.mine(self.who), draft.find(self.target)
        draft.object_to(hands_tied(draft.state, actor) or exchanges.out_of_reach(draft.state, actor, target))
        _hand_over(draft, actor, target, self.item)
        draft.tell("gives", actor.id, target.id, text=self.item)


COMMANDS = (Wield, Drop, PickUp, Loot, Give)
