"""One person going for another: who rolls what, and what stands in the way. Commands and offers share it."""

from drifting.rules import combat
from drifting.rules.attributes import Pair
from drifting.rules.character import Character, Weapon
from drifting.rules.combat import Strike
from drifting.rules.harm import FIRST_AID_PAIR, NO_KIT_PENALTY, needs_two_hands
from drifting.table import space
from drifting.table.records import Actor, Exchange, Part, Throw
from drifting.table.secrecy import public_name
from drifting.table.state import State
from drifting.table.totals import piled_on

# Those that A3 and A4 count as melee attacks, an attack itself aside.
_MELEE_ATTACKS: tuple[Exchange, ...] = ("grab", "pin", "disarm", "trip", "shove")
_OWN_PAIRS: dict[Exchange, Pair] = {
    "manoeuvre": combat.MANOEUVRE_PAIR,
    "trip": combat.TRIP_PAIR,
    "shove": combat.SHOVE_PAIR,
}
_ANSWERING_PAIRS: dict[Exchange, Pair] = {
    "manoeuvre": combat.RESIST_MANOEUVRE_PAIR,
    "shove": combat.SHOVE_PAIR,
}
_KIT_WORDS = ("first aid", "first-aid", "medkit", "medikit", "med kit", "med-kit", "medical")


def defends(target: Actor) -> bool:
    """A2: the bound, dying, waking and knocked out do not."""
    return target.status == "ok" and not target.bound


def conscious(actor: Actor) -> bool:
    """D6: only the conscious are in melee, and the waking aren't that yet."""
    return actor.status == "ok"


def is_attack(kind: Exchange) -> bool:
    return kind == "attack" or kind in _MELEE_ATTACKS


def adds_to_pile(state: State, kind: Exchange, strike: Strike, target: Actor) -> bool:
    """A3 counts from the start of a turn, so there is no pile outside a Dramatic Situation."""
    counts = is_attack(kind) and combat.counts_for_pile_on(strike.melee, state.settings.house)
    return counts and state.situation_of(target.id) is not None


def grappling_with(actor: Actor) -> str | None:
    return actor.holding or actor.held_by


def attacking_throw(state: State, kind: Exchange, actor: Actor, target: Actor, strike: Strike) -> Throw:
    bonuses: list[Part] = []
    if is_attack(kind):
        metres = None if strike.melee else space.metres_between(state, actor, target)
        if target.on_floor:
            bonuses.append(("target On The Floor", combat.floor_modifier(strike.melee, metres)))
        if metres is not None and strike.weapon and metres > combat.weapon_ranges(strike.weapon)[0]:
            bonuses.append(("long range", combat.LONG_RANGE_PENALTY))
        if grappling_with(target) and actor.id not in (target.holding, target.held_by):
            bonuses.append(("target grappling", combat.GRAPPLED_TARGET_BONUS))
    pair = _OWN_PAIRS.get(kind) or combat.ATTACK_PAIRS[strike.style]
    return Throw(who=actor.id, attributes=pair, bonuses=tuple(bonuses))


def defending_throw(state: State, kind: Exchange, target: Actor, strike: Strike) -> Throw:
    pair = _ANSWERING_PAIRS.get(kind) or combat.defence_pair(state.sheet(target.id).attributes, strike.melee)
    return Throw(
        who=target.id, attributes=pair, bonuses=piled_on(target, adds_to_pile(state, kind, strike, target))
    )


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


def obstacle(state: State, kind: Exchange, actor: Actor, target: Actor, strike: Strike) -> str | None:
    if objection := unfit_target(state, actor, target):
        return objection
    if actor.holding and two_handed(state.sheet(actor.id), strike.weapon):
        return f"The {strike.name} needs two hands, and one is holding somebody."
    if strike.weapon and not strike.melee:
        return _no_shot(state, actor, target, strike.weapon)
    if kind == "disarm" and weapon_in_hand(state, target) is None:
        return f"{public_name(state, target)} has no weapon in hand."
    if kind == "grab" and (target.down or actor.holding == target.id):
        return f"{public_name(state, target)} is going nowhere as it is."
    if kind == "pin" and actor.fresh_hold and state.situation_of(actor.id):
        return "A hold must last until the grabber's next turn before it can pin."
    return out_of_reach(state, actor, target)


def _no_shot(state: State, actor: Actor, target: Actor, weapon: Weapon) -> str | None:
    if not space.in_line_of_fire(state, actor, target):
        return f"{public_name(state, actor)} can't see {public_name(state, target)} from there."
    metres, most = space.metres_between(state, actor, target), combat.weapon_ranges(weapon)[1]
    if metres is not None and metres > most:
        return f"The {weapon.name} reaches {most:g} m, and {public_name(state, target)} is further off."
    return None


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
