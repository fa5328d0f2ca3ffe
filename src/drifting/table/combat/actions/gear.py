"""Weapons and gear changing hands."""

from typing import Literal

from pydantic import Field

from drifting.rules.character import Name, Weapon
from drifting.rules.input_model import name_key, spelling_among
from drifting.rules.movement import MOVE_METRES
from drifting.table.combat import belongings, positions, reach, turns, weapons
from drifting.table.combat.action import Action
from drifting.table.combat.belongings import Belonging
from drifting.table.combat.menu import Menu
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, DroppedWeapon
from drifting.table.core.refusal import Unknown
from drifting.table.core.secrecy import public_name, within
from drifting.table.core.sight import item_witnesses
from drifting.table.core.state import State
from drifting.table.core.wording import Wording


class PickUp(Action):
    """With no map to walk on, fetching it takes the move."""

    title, rule, group, menu_place = "Pick up", "A7", "gear", 80
    wordings = {"picks_up": Wording("{who} picks up: {text}.", "A7")}

    do: Literal["pick_up"]
    who: Id
    item: Id = Field(description="The dropped weapon's id, or its name.")

    def carry_out(self, draft: Draft) -> None:
        actor, lying = draft.mine(self.who), draft.state.of(DroppedWeapon).values()
        seen = (each for each in lying if within(item_witnesses(draft.state, each), draft.seat))
        item = next(
            (each for each in seen if name_key(self.item) in (each.id, name_key(each.weapon.name))), None
        )
        if item is None:
            raise Unknown("That weapon is no longer lying there.")
        draft.object_to(cannot_pick_up(draft.state, actor, item))
        if not positions.on_a_map(draft.state, actor):
            turns.spend_move(draft, actor.id, MOVE_METRES)
        draft.drop(item)
        weapons.give_weapon(draft, actor.id, item.weapon)
        draft.tell("picks_up", actor.id, text=item.weapon.name)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        state = menu.state
        choices = [
            menu.choice(
                menu.command("pick_up", item=item.id),
                item.weapon.name,
                why_not=cannot_pick_up(state, menu.actor, item),
            )
            for _, item in sorted(state.of(DroppedWeapon).items())
            if within(item_witnesses(state, item), menu.seat)
        ]
        cls.add_to(menu, choices)


class Loot(Action):
    title, rule, group, menu_place = "Loot", "C4", "gear", 81
    wordings = {"loots": Wording("{who} relieves {target} of: {text}.", "C4")}

    do: Literal["loot"]
    who: Id
    target: Id
    item: Name

    def carry_out(self, draft: Draft) -> None:
        actor, target = draft.mine(self.who), draft.find(self.target)
        draft.object_to(cannot_handle_gear(draft.state, actor) or cannot_loot(draft.state, actor, target))
        item = _loose_item(draft, target, self.item)
        belongings.move(draft, item, _haul(item), actor.id)
        draft.tell("loots", actor.id, target.id, text=belongings.so_many(self.item, _haul(item)))

    @classmethod
    def offer(cls, menu: Menu) -> None:
        choices = [
            menu.choice(
                menu.command("loot", target=menu.id_of(body), item=item.name),
                f"{belongings.so_many(item.name, _haul(item))}, from {menu.name_of(body)}",
                target=body,
            )
            for body in menu.others
            if not cannot_loot(menu.state, menu.actor, body)
            for item in loose_items(menu.state, body.id).values()
        ]
        fallen = (body for body in menu.others if not _would_notice(body))
        too_far = next(filter(None, (cannot_loot(menu.state, menu.actor, body) for body in fallen)), None)
        cls.add_to(menu, choices, cannot_handle_gear(menu.state, menu.actor), if_empty=too_far)


class Wield(Action):
    title, rule, group, menu_place = "Change weapon", "H1", "gear", 82
    wordings = {
        "wields": Wording("{who} readies: {text}.", tone="quiet"),
        "stows": Wording("{who}'s hands are empty.", tone="quiet"),
    }

    do: Literal["wield"]
    who: Id
    weapon: Name | None = Field(default=None, description="Without one, they empty their hands.")

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(cannot_handle_gear(draft.state, actor))
        weapon = None if self.weapon is None else _carried(draft, actor, self.weapon)
        if self.weapon and weapon is None:
            raise Unknown(f"weapon: {draft.name(actor)} carries no '{self.weapon}'.")
        draft.alter(actor.id, wielding=weapon.name if weapon else None)
        draft.tell("wields" if weapon else "stows", actor.id, text=weapon.name if weapon else "")

    @classmethod
    def offer(cls, menu: Menu) -> None:
        names = [each.name for each in weapons.droppable(menu.sheet)]
        choices = [
            menu.choice(menu.command("wield", weapon=name), name)
            for name in names
            if name != menu.actor.wielding
        ]
        if menu.actor.wielding in names:
            choices.append(
                menu.choice(menu.command("wield"), "Empty hands", stake="Free to take a weapon in a disarm")
            )
        cls.add_to(menu, choices, cannot_handle_gear(menu.state, menu.actor))


class Drop(Action):
    title, rule, group, menu_place = "Drop", "A7", "gear", 83
    wordings = {"drops": Wording("{who} drops: {text}.")}

    do: Literal["drop"]
    who: Id
    weapon: Name

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(cannot_handle_gear(draft.state, actor))
        weapon = _carried(draft, actor, self.weapon)
        if weapon is None:
            raise Unknown(f"weapon: {draft.name(actor)} carries no '{self.weapon}'.")
        weapons.take_weapon_from(draft, actor.id, weapon)
        positions.drop_weapon(draft, actor.id, weapon, 0)
        draft.tell("drops", actor.id, text=weapon.name)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        carried = weapons.droppable(menu.sheet)
        choices = [menu.choice(menu.command("drop", weapon=each.name), each.name) for each in carried]
        cls.add_to(menu, choices, cannot_handle_gear(menu.state, menu.actor))


class Give(Action):
    title, rule, group, menu_place = "Hand over", "C3", "gear", 84
    wordings = {"gives": Wording("{who} hands {target}: {text}.")}

    do: Literal["give"]
    who: Id
    target: Id
    item: Name

    def carry_out(self, draft: Draft) -> None:
        actor, target = draft.mine(self.who), draft.find(self.target)
        draft.object_to(
            cannot_handle_gear(draft.state, actor) or reach.out_of_reach(draft.state, actor, target)
        )
        belongings.move(draft, _loose_item(draft, actor, self.item), 1, target.id)
        draft.tell("gives", actor.id, target.id, text=self.item)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        items = loose_items(menu.state, menu.actor.id)
        choices = [
            menu.choice(
                menu.command("give", target=menu.id_of(friend), item=item),
                f"{item}, to {menu.name_of(friend)}",
                target=friend,
            )
            for friend in menu.targets
            if not menu.is_foe(friend) and not reach.out_of_reach(menu.state, menu.actor, friend)
            for item in items
        ]
        cls.add_to(menu, choices, cannot_handle_gear(menu.state, menu.actor))


def cannot_pick_up(state: State, actor: Actor, item: DroppedWeapon) -> str | None:
    if not positions.item_within_reach(state, actor, item):
        return f"The {item.weapon.name} is out of reach. Move closer first."
    return (
        cannot_handle_gear(state, actor) if positions.on_a_map(state, actor) else turns.no_move(state, actor)
    )


def cannot_handle_gear(state: State, actor: Actor) -> str | None:
    """Handling gear is free, on one's own turn."""
    return turns.unable(state, actor) or turns.out_of_turn(state, actor) or turns.held(state, actor)


def _would_notice(target: Actor) -> bool:
    return target.defends or target.status == "waking"


def cannot_loot(state: State, actor: Actor, target: Actor) -> str | None:
    if _would_notice(target):
        return f"{public_name(state, target)} would notice."
    return reach.outside_the_fight(state, actor, target) or reach.out_of_reach(state, actor, target)


def loose_items(state: State, who: str) -> dict[str, Belonging]:
    """The first of each name."""
    found: dict[str, Belonging] = {}
    for item in belongings.carried(state, who):
        if item.loose:
            found.setdefault(item.name, item)
    return found


def _carried(draft: Draft, actor: Actor, name: str) -> Weapon | None:
    carried = weapons.droppable(draft.state.sheet(actor.id))
    return next((each for each in carried if name_key(each.name) == name_key(name)), None)


def _loose_item(draft: Draft, holder: Actor, name: str) -> Belonging:
    items = loose_items(draft.state, holder.id)
    if spelt := spelling_among(name, items):
        return items[spelt]
    raise Unknown(f"item: {draft.name(holder)} has no '{name}' that comes off.")


def _haul(item: Belonging) -> int:
    """A looter takes a whole pile of things, and what is on a sheet one at a time."""
    return item.quantity if item.thing else 1
