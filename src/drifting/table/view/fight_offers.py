"""Offers that go for somebody, each with its chance and what is at stake."""

from typing import Any

from drifting.rules import combat, harm, movement
from drifting.rules.combat import FIST, Strike
from drifting.table import exchanges, secrecy, space, turns
from drifting.table.records import Actor, Exchange, OfferedAction, Throw
from drifting.table.totals import piled_on, total_of
from drifting.table.view import chances
from drifting.table.view.menu import Menu
from drifting.table.view.rolls import NAMES_AND_RULES, known_totals
from drifting.table.view.shapes import Choice

_NOBODY = "There is nobody to try it on."


def _exchange(
    menu: Menu, kind: Exchange, target: Actor, strike: Strike, stake: str, command: dict[str, Any]
) -> Choice:
    state = menu.state
    total = menu.total(exchanges.attacking_throw(state, kind, menu.actor, target, strike))
    chance = None
    if not exchanges.defends(target):
        chance = chances.to_beat(total, None, state.settings.house)
    elif target.id in menu.visible and secrecy.knows_numbers(menu.seat, target):
        defence = menu.total(exchanges.defending_throw(state, kind, target, strike))
        chance = chances.to_beat(total, defence, state.settings.house)
    if target.id not in menu.visible:
        return menu.choice(command, "Something", stake=stake, total=total)
    why_not = exchanges.obstacle(state, kind, menu.actor, target, strike)
    return menu.choice(command, target=target, stake=stake, why_not=why_not, total=total, chance=chance)


def _damage(menu: Menu, target: Actor, damage: int) -> str:
    if target.id not in menu.visible or not secrecy.knows_numbers(menu.seat, target):
        return f"{damage} damage"
    armour = menu.state.sheet(target.id).armour
    dealt = harm.after_armour(damage, armour)
    stake = f"{dealt} damage after armour" if armour else f"{dealt} damage"
    return f"{stake}, enough to drop them" if 0 < target.health <= dealt else stake


def attacks(menu: Menu) -> None:
    strikes = combat.strikes(menu.sheet)
    for strike in sorted(strikes, key=lambda each: each.name != menu.actor.wielding):
        choices = [
            _exchange(
                menu,
                "attack",
                target,
                strike,
                _damage(menu, target, strike.damage),
                menu.command("attack", target=menu.id_of(target), weapon=strike.name),
            )
            for target in menu.targets
        ]
        label = strike.name[:1].upper() + strike.name[1:]
        menu.offer(f"attack:{strike.name}", label, "A2", "attack", choices, menu.no_action, if_empty=_NOBODY)


def tactics(menu: Menu) -> None:
    arms = menu.sheet.attributes.arms
    take = exchanges.weapon_in_hand(menu.state, menu.actor) is None
    stakes: dict[Exchange, str] = {
        "trip": f"On The Floor, and {harm.TRIP_DAMAGE} damage",
        "manoeuvre": "−2 on their next 2 rolls, or 4 at best",
        "grab": "Held, and open to a pin next turn",
        "disarm": "You take their weapon"
        if take
        else f"Their weapon lands {movement.disarm_metres(arms)} m away",
        "shove": f"Back {movement.shove_metres(arms)} m, and out of melee",
    }
    for kind, stake in stakes.items():
        extra = {"take": True} if kind == "disarm" and take else {}
        choices = [
            _exchange(menu, kind, target, FIST, stake, menu.command(kind, target=menu.id_of(target), **extra))
            for target in menu.targets
        ]
        menu.offer(kind, *NAMES_AND_RULES[kind], "tactic", choices, menu.no_action, if_empty=_NOBODY)


def grapples(menu: Menu) -> None:
    state, actor = menu.state, menu.actor
    if actor.held_by:
        stakes: dict[Exchange, str] = {"break_free": "The hold ends", "reverse": "You hold them instead"}
        for kind, stake in stakes.items():
            choice = _exchange(menu, kind, state.cast[actor.held_by], FIST, stake, menu.command(kind))
            choice["why_not"] = None
            menu.offer(
                kind,
                *NAMES_AND_RULES[kind],
                "urgent",
                [choice],
                turns.no_action(state, actor, while_held=True),
            )
    if actor.holding:
        held = state.cast[actor.holding]
        stake = (
            f"{_damage(menu, held, exchanges.pinning_strike(state, actor).damage)} with no roll; then the pin"
        )
        choice = _exchange(menu, "pin", held, FIST, stake, menu.command("pin"))
        menu.offer("pin", *NAMES_AND_RULES["pin"], "attack", [choice], menu.no_action)
        menu.offer("release", "Let go", "A6", "tactic", [menu.choice(menu.command("release"), "Let go")])


def withdrawal(menu: Menu) -> None:
    state, choices = menu.state, []
    if space.melee_opponents(state, menu.actor):
        own, *theirs = exchanges.withdrawing_throws(state, menu.actor)
        total, others = total_of(state, own), known_totals(state, menu.seat, tuple(theirs), menu.visible)
        chance = None if others is None else chances.to_beat_all(total, others, state.settings.house)
        stake = f"Leave safely, up to {movement.withdraw_metres(menu.sheet.attributes.legs)} m"
        choices.append(
            menu.choice(menu.command("withdraw"), "Withdraw", stake=stake, total=total, chance=chance)
        )
    menu.offer("withdraw", "Withdraw", "A5", "move", choices, menu.no_action, if_empty="Not in melee.")


def custom_actions(menu: Menu) -> None:
    state = menu.state
    for _, offered in sorted(state.of(OfferedAction).items()):
        action = offered.action
        total = total_of(state, Throw(who=menu.actor.id, attributes=action.attributes))
        risk = f"{action.backfire} damage to you on a failure" if action.backfire else ""
        choices = []
        for target in [None] if action.targets == "none" else menu.targets:
            chance: float | None = chances.to_succeed(total)
            if target and action.defence:
                chance = chances.to_beat(total, None, state.settings.house)
                if exchanges.defends(target):
                    defence = Throw(who=target.id, attributes=action.defence, bonuses=piled_on(target))
                    known = known_totals(state, menu.seat, (defence,), menu.visible)
                    chance = None if known is None else chances.to_beat(total, known[0], state.settings.house)
            harms = _damage(menu, target, action.damage) if target and action.damage else ""
            choices.append(
                menu.choice(
                    menu.command(
                        "custom", action=action.name, targets=[menu.id_of(target)] if target else []
                    ),
                    "" if target else action.name,
                    target=target,
                    stake="; ".join(filter(None, (harms, risk))),
                    why_not=exchanges.outside_the_fight(state, menu.actor, target) if target else None,
                    total=total,
                    chance=chance,
                )
            )
        several = action.targets == "several"
        key = f"custom:{action.name}"
        menu.offer(
            key, action.name, "A12", "custom", choices, menu.no_action, if_empty=_NOBODY, several=several
        )
