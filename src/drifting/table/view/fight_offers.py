"""Offers that go for somebody, each with its chance and what is at stake."""

from typing import Any

from drifting.rules import combat, harm, movement
from drifting.rules.combat import FIST, Strike
from drifting.table import exchanges, secrecy, turns
from drifting.table.matchup import Matchup
from drifting.table.records import Actor, Exchange, OfferedAction, Throw
from drifting.table.totals import piled_on, total_of
from drifting.table.view import chances
from drifting.table.view.menu import Menu
from drifting.table.view.rolls import NAMES_AND_RULES, known_totals
from drifting.table.view.shapes import Choice

_NOBODY = "There is nobody to try it on."
_LIKELIEST = 2  # a view holds a fist or a kick only to make up this many possible attacks


class _Aim:
    """One target, as far as the menu's seat knows them."""

    def __init__(self, menu: Menu, target: Actor) -> None:
        state, seen = menu.state, target.id in menu.visible
        self._menu, self._target = menu, target
        self._matchup = Matchup(state, menu.actor, target)
        self._known = seen and secrecy.knows_numbers(menu.seat, target)
        self._defends = exchanges.defends(target)
        self._to_beat = chances.to_beat_under(state.settings.house)
        self.id = menu.id_of(target) if seen else None

    def choice(self, kind: Exchange, strike: Strike, stake: str, command: dict[str, Any]) -> Choice:
        menu, matchup = self._menu, self._matchup
        total = menu.total(matchup.attacking_throw(kind, strike))
        if self.id is None:
            return menu.choice(command, "Something", stake=stake, total=total)
        chance, why_not = None, matchup.obstacle(kind, strike)
        if not self._defends:
            chance = self._to_beat(total, None)
        elif self._known:
            chance = self._to_beat(total, menu.total(matchup.defending_throw(kind, strike)))
        return menu.choice(
            command, target=self._target, stake=stake, why_not=why_not, total=total, chance=chance
        )

    def damage(self, damage: int) -> str:
        if not self._known:
            return f"{damage} damage"
        armour = self._menu.state.sheet(self._target.id).armour
        dealt = harm.after_armour(damage, armour)
        stake = f"{dealt} damage after armour" if armour else f"{dealt} damage"
        return f"{stake}, enough to drop them" if 0 < self._target.health <= dealt else stake


def attacks(menu: Menu) -> None:
    strikes = combat.strikes(menu.sheet) if menu.targets or menu.everything else []
    aims, possible = [_Aim(menu, target) for target in menu.targets], 0
    for strike in sorted(strikes, key=lambda each: each.name != menu.actor.wielding):
        if possible >= _LIKELIEST and not (strike.weapon or menu.everything):
            break
        choices = [
            aim.choice(
                "attack",
                strike,
                aim.damage(strike.damage),
                {"do": "attack", **menu.sender, "target": aim.id, "weapon": strike.name},
            )
            for aim in aims
        ]
        label = strike.name[:1].upper() + strike.name[1:]
        menu.offer(f"attack:{strike.name}", label, "A2", "attack", choices, menu.no_action, if_empty=_NOBODY)
        possible += not menu.offers[-1]["why_not"]


def tactics(menu: Menu) -> None:
    aims = [_Aim(menu, target) for target in menu.targets]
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
            aim.choice(kind, FIST, stake, {"do": kind, **menu.sender, "target": aim.id, **extra})
            for aim in aims
        ]
        label, rule = NAMES_AND_RULES[kind]
        menu.offer(kind, label, rule, "tactic", choices, menu.no_action, if_empty=_NOBODY)


def grapples(menu: Menu) -> None:
    state, actor = menu.state, menu.actor
    if actor.held_by:
        stakes: dict[Exchange, str] = {"break_free": "The hold ends", "reverse": "You hold them instead"}
        for kind, stake in stakes.items():
            choice = _Aim(menu, state.cast[actor.held_by]).choice(kind, FIST, stake, menu.command(kind))
            choice["why_not"] = None
            menu.offer(
                kind,
                *NAMES_AND_RULES[kind],
                "urgent",
                [choice],
                turns.no_action(state, actor, while_held=True),
            )
    if actor.holding:
        held = _Aim(menu, state.cast[actor.holding])
        stake = f"{held.damage(exchanges.pinning_strike(state, actor).damage)} with no roll; then the pin"
        choice = held.choice("pin", FIST, stake, menu.command("pin"))
        menu.offer("pin", *NAMES_AND_RULES["pin"], "attack", [choice], menu.no_action)
        menu.offer("release", "Let go", "A6", "tactic", [menu.choice(menu.command("release"), "Let go")])


def withdrawal(menu: Menu) -> None:
    state, choices = menu.state, []
    if menu.actor.melee:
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
            harms = _Aim(menu, target).damage(action.damage) if target and action.damage else ""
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
