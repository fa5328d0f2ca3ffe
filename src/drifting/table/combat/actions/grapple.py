"""A6: grabbing someone, and what either side of a hold can do next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Literal

from drifting.rules import combat
from drifting.rules.combat import FIST, Strike
from drifting.table.combat import health, melee, turns
from drifting.table.combat.action import Action
from drifting.table.combat.aim import Aim
from drifting.table.combat.menu import Menu
from drifting.table.combat.one_on_one import Clash, OneOnOneAction, TargetedAction
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, Roll, Throw
from drifting.table.core.refusal import Refused
from drifting.table.core.secrecy import public_name
from drifting.table.core.state import State
from drifting.table.core.wording import UNSEEN_ATTACK, Wording


class Grab(TargetedAction):
    title, rule, menu_place = "Grab", "A6", 53
    wordings = {
        "tries_grab": Wording("{who} grabs at {target}.", "A6", felt=UNSEEN_ATTACK),
        "holds": Wording("{who} has hold of {target}.", "A6", felt="Something has hold of {target}."),
    }

    do: Literal["grab"]

    @classmethod
    def objection(cls, aim: Aim) -> str | None:
        if aim.target.down or aim.actor.holding == aim.target.id:
            return f"{public_name(aim.state, aim.target)} is going nowhere as it is."
        return None

    @classmethod
    def stake(cls, menu: Menu) -> str:
        return "Held, and open to a pin next turn"

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        melee.take_hold(draft, clash.who, clash.target)
        draft.tell("holds", clash.who, clash.target)


class EscapeAction(OneOnOneAction):
    """The base of the only actions open to someone who is held."""

    rule, group, in_the_dock, counts_as_an_attack = "A6", "urgent", True, False
    stake: ClassVar[str]

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        if actor.held_by is None:
            raise Refused(f"Nobody is holding {draft.name(actor)}.")
        draft.object_to(turns.no_action(draft.state, actor, while_held=True))
        self.roll(draft, self.engage(draft, Aim(draft.state, actor, draft.state.cast[actor.held_by])))

    @classmethod
    def defending_throw(cls, aim: Aim, strike: Strike) -> Throw:
        throw = super().defending_throw(aim, strike)
        return (
            replace(throw, bonuses=(*throw.bonuses, ("pin", combat.PIN_BONUS))) if aim.actor.pinned else throw
        )

    @classmethod
    def offered_off_turn_to(cls, state: State) -> Iterable[str]:
        return [each.id for each in turns.players_outside_situation(state) if each.held_by]

    @classmethod
    def offer(cls, menu: Menu) -> None:
        state, actor = menu.state, menu.actor
        if actor.held_by:
            choice = cls.choice(menu, Aim(state, actor, state.cast[actor.held_by]), cls.stake)
            choice["why_not"] = None  # a holder is always within reach
            cls.add_to(menu, [choice], turns.no_action(state, actor, while_held=True))


class BreakFree(EscapeAction):
    title, menu_place, stake = "Break free", 40, "The hold ends"
    wordings = {
        "tries_break_free": Wording("{who} tries to break free of {target}.", "A6"),
        "breaks_free": Wording("{who} breaks free.", "A6", "good"),
    }

    do: Literal["break_free"]

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        melee.let_go(draft, clash.target)
        draft.tell("breaks_free", clash.who)


class Reverse(EscapeAction):
    title, menu_place, stake = "Reverse the hold", 41, "You hold them instead"
    wordings = {"tries_reverse": Wording("{who} tries to reverse {target}'s hold.", "A6")}

    do: Literal["reverse"]

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        was_pinned = draft.state.cast[clash.who].pinned
        Grab.win(draft, roll, clash)
        if was_pinned:
            Pin.win(draft, roll, clash)


class Pin(OneOnOneAction):
    """A6: damage with no roll, then a Versus to pin someone who is neither pinned nor down yet."""

    title, rule, group, menu_place, in_the_dock = "Hurt and pin", "A6", "attack", 42, True
    opens_a_roll = False  # a preview would tell whether the damage drops them
    wordings = {
        "squeezes": Wording(
            "{who} still has hold of {target}, and makes it count.", "A6", felt=UNSEEN_ATTACK
        ),
        "tries_pin": Wording("{who} tries to pin {target}.", "A6", felt=UNSEEN_ATTACK),
        "pinned": Wording("{who} is pinned On The Floor.", "A6"),
    }

    do: Literal["pin"]

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        target, strike = _held_one(draft, actor), _pinning_strike(draft.state, actor)
        draft.object_to(turns.no_action(draft.state, actor))
        draft.object_to(self.obstacle(Aim(draft.state, actor, target)))
        draft.tell("squeezes", actor.id, target.id, text=strike.name)
        health.hurt(draft, target.id, ((strike.name, strike.damage),), by=actor.id)
        target = draft.state.cast[target.id]
        if target.pinned or target.down:
            turns.spend_action(draft, actor.id)
        else:
            self.roll(draft, self.engage(draft, Aim(draft.state, actor, target)))

    @classmethod
    def objection(cls, aim: Aim) -> str | None:
        if aim.actor.fresh_hold and aim.state.situation_of(aim.actor.id):
            return "A hold must last until the grabber's next turn before it can pin."
        return None

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        draft.alter(clash.target, on_floor=True, pinned=draft.state.cast[clash.target].held_by == clash.who)
        draft.tell("pinned", clash.target)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        state, actor = menu.state, menu.actor
        if actor.holding:
            held = state.cast[actor.holding]
            stake = f"{menu.damage_to(held, _pinning_strike(state, actor).damage)} with no roll; then the pin"
            cls.add_to(menu, [cls.choice(menu, Aim(state, actor, held), stake)], menu.no_action)


class Release(Action):
    title, rule, menu_place, in_the_dock = "Let go", "A6", 43, True
    wordings = {"releases": Wording("{who} lets go of {target}.", "A6", felt="{target} is let go.")}

    do: Literal["release"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.tell("releases", actor.id, _held_one(draft, actor).id)
        melee.let_go(draft, actor.id)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        if menu.actor.holding:
            cls.add_to(menu, [menu.choice(menu.command("release"), cls.title)])


def _held_one(draft: Draft, actor: Actor) -> Actor:
    if actor.holding is None:
        raise Refused(f"{draft.name(actor)} isn't holding anybody.")
    return draft.state.cast[actor.holding]


def _pinning_strike(state: State, actor: Actor) -> Strike:
    """A small melee weapon, or else a fist."""
    strikes = combat.strikes(state.sheet(actor.id))
    return next(
        (each for each in strikes if each.melee and each.weapon and each.weapon.size == "small"), FIST
    )
