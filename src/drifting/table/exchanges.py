"""Who is fit to fight, with what, and what stands in the way of reaching someone. Commands and offers ask."""

from drifting.rules import combat
from drifting.rules.character import Character, Weapon
from drifting.rules.combat import Strike
from drifting.rules.harm import FIRST_AID_PAIR, NO_KIT_PENALTY, needs_two_hands
from drifting.table import space
from drifting.table.records import Actor, Throw
from drifting.table.secrecy import public_name
from drifting.table.state import State
from drifting.table.totals import piled_on

_KIT_WORDS = ("first aid", "first-aid", "medkit", "medikit", "med kit", "med-kit", "medical")


def defends(target: Actor) -> bool:
    """A2: the bound, dying, waking and knocked out do not."""
    return target.status == "ok" and not target.bound


def conscious(actor: Actor) -> bool:
    """D6: only the conscious are in melee, and the waking aren't that yet."""
    return actor.status == "ok"


def grappling_with(actor: Actor) -> str | None:
    return actor.holding or actor.held_by


def withdrawing_throws(state: State, actor: Actor) -> tuple[Throw, ...]:
    """A5: their own, then each opponent's who is fit to stop them."""
    return (
        Throw(who=actor.id, attributes=combat.WITHDRAW_PAIR),
        *(
            Throw(who=each.id, attributes=combat.STOP_WITHDRAW_PAIR, bonuses=piled_on(each))
            for each in space.melee_opponents(state, actor)
            if defends(each)
        ),
    )


def first_aid_throw(actor: Actor, kit: bool) -> Throw:
    return Throw(
        who=actor.id, attributes=FIRST_AID_PAIR, bonuses=() if kit else (("no kit", NO_KIT_PENALTY),)
    )


def has_kit(sheet: Character) -> bool:
    return any(word in item.casefold() for item in sheet.gear for word in _KIT_WORDS)


def droppable(sheet: Character) -> list[Weapon]:
    return [weapon for weapon in sheet.weapons if not weapon.natural]


def weapon_in_hand(state: State, actor: Actor) -> Weapon | None:
    return next((each for each in droppable(state.sheet(actor.id)) if each.name == actor.wielding), None)


def pinning_strike(state: State, actor: Actor) -> Strike:
    """A6: a small melee weapon, or else a fist."""
    strikes = combat.strikes(state.sheet(actor.id))
    small = (each for each in strikes if each.melee and each.weapon and each.weapon.size == "small")
    return next(small, combat.FIST)


def free_strike(state: State, actor: Actor) -> Strike:
    """D7: their best melee weapon, of those that they have the hands for."""
    sheet = state.sheet(actor.id)
    usable = tuple(each for each in sheet.weapons if not (actor.holding and two_handed(sheet, each)))
    return combat.best_melee_strike(sheet.model_copy(update={"weapons": usable}))


def two_handed(sheet: Character, weapon: Weapon | None) -> bool:
    if weapon is None or weapon.natural:
        return False
    return needs_two_hands(weapon.size, sheet.attributes.arms)


# What stands in the way. Each gives a sentence, or None.


def out_of_reach(state: State, actor: Actor, target: Actor) -> str | None:
    if actor.id == target.id or space.within_reach(state, actor, target):
        return None
    return f"{public_name(state, target)} is out of reach. Move closer first."


def outside_the_fight(state: State, actor: Actor, target: Actor) -> str | None:
    if state.situation_of(target.id) and not state.situation_of(actor.id):
        return (
            f"{public_name(state, actor)} isn't in this Dramatic Situation. The Space Man can bring them in."
        )
    return None


def unfit_target(state: State, actor: Actor, target: Actor) -> str | None:
    if actor.id == target.id:
        return "Choose somebody else."
    if target.status == "dead":
        return f"{public_name(state, target)} is already dead."
    return outside_the_fight(state, actor, target)


def no_first_aid(state: State, actor: Actor, target: Actor) -> str | None:
    name = public_name(state, target)
    if target.status == "dead":
        return f"{name} is dead."
    if target.status != "dying" and not target.injuries:
        return f"{name} has no injury left to treat."
    if actor.id in target.aid_tried_by:
        return f"{public_name(state, actor)} has had their one try at saving {name}."
    return outside_the_fight(state, actor, target) or out_of_reach(state, actor, target)


def yet_to_try_aid(state: State, dying: Actor) -> list[Actor]:
    """H2: outside a Dramatic Situation, each companion at hand gets one try."""
    kind = state.sheet(dying.id).kind
    return [
        each
        for each in state.actors()
        if defends(each)
        and not each.hidden
        and state.sheet(each.id).kind == kind
        and each.id not in dying.aid_tried_by
        and not state.situation_of(each.id)
    ]


def too_soon_to_die(state: State, actor: Actor) -> str | None:
    if actor.status != "dying":
        return f"{public_name(state, actor)} isn't dying."
    if waiting := yet_to_try_aid(state, actor):
        return f"{', '.join(public_name(state, each) for each in waiting)} could still try First Aid."
    return None
