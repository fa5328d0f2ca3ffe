"""One person going for another: who rolls what, and what stands in the way. Commands and offers share it."""

from functools import cached_property

from drifting.rules import combat
from drifting.rules.attributes import Pair
from drifting.rules.character import Weapon
from drifting.rules.combat import Strike
from drifting.table import exchanges, space
from drifting.table.records import Actor, Exchange, Part, Throw
from drifting.table.secrecy import public_name
from drifting.table.state import State
from drifting.table.totals import piled_on

# Those that A3 and A4 count as attacks.
_ATTACKS: frozenset[Exchange] = frozenset(("attack", "grab", "pin", "disarm", "trip", "shove"))
_OWN_PAIRS: dict[Exchange, Pair] = {
    "manoeuvre": combat.MANOEUVRE_PAIR,
    "trip": combat.TRIP_PAIR,
    "shove": combat.SHOVE_PAIR,
}
_ANSWERING_PAIRS: dict[Exchange, Pair] = {
    "manoeuvre": combat.RESIST_MANOEUVRE_PAIR,
    "shove": combat.SHOVE_PAIR,
}


class Matchup:
    """Offers ask about a dozen exchanges for each target, so what those share is worked out once."""

    def __init__(self, state: State, actor: Actor, target: Actor) -> None:
        self.state, self.actor, self.target = state, actor, target
        self._metres = space.metres_between(state, actor, target)
        values = state.sheet(target.id).attributes
        self._defences = {True: combat.defence_pair(values, True), False: combat.defence_pair(values, False)}
        self._pile = {True: piled_on(target, this_counts=True), False: piled_on(target)}
        self._house = state.settings.house
        self._fighting = state.situation_of(target.id) is not None
        self._unfit = exchanges.unfit_target(state, actor, target)
        grappler = exchanges.grappling_with(target)
        self._target_grappling = grappler and actor.id not in (target.holding, target.held_by)

    def attacking_throw(self, kind: Exchange, strike: Strike) -> Throw:
        bonuses: tuple[Part, ...] = ()
        if kind in _ATTACKS:
            metres = None if self._metres is None or strike.melee else self._metres
            if self.target.on_floor:
                bonuses += (("target On The Floor", combat.floor_modifier(strike.melee, metres)),)
            if metres is not None and strike.weapon and metres > combat.weapon_ranges(strike.weapon)[0]:
                bonuses += (("long range", combat.LONG_RANGE_PENALTY),)
            if self._target_grappling:
                bonuses += (("target grappling", combat.GRAPPLED_TARGET_BONUS),)
        pair = _OWN_PAIRS.get(kind) or combat.ATTACK_PAIRS[strike.style]
        return Throw(who=self.actor.id, attributes=pair, bonuses=bonuses)

    def defending_throw(self, kind: Exchange, strike: Strike) -> Throw:
        pair = _ANSWERING_PAIRS.get(kind) or self._defences[strike.melee]
        bonuses = self._pile[self.adds_to_pile(kind, strike)]
        if kind in ("break_free", "reverse") and self.actor.pinned:
            bonuses += (("pin", combat.PIN_BONUS),)
        return Throw(who=self.target.id, attributes=pair, bonuses=bonuses)

    def adds_to_pile(self, kind: Exchange, strike: Strike) -> bool:
        """A3 counts from the start of a turn, so there is no pile outside a Dramatic Situation."""
        return self._fighting and kind in _ATTACKS and combat.counts_for_pile_on(strike.melee, self._house)

    def obstacle(self, kind: Exchange, strike: Strike) -> str | None:
        state, actor, target = self.state, self.actor, self.target
        if self._unfit:
            return self._unfit
        if actor.holding and exchanges.two_handed(state.sheet(actor.id), strike.weapon):
            return f"The {strike.name} needs two hands, and one is holding somebody."
        if strike.weapon and not strike.melee:
            return self._no_shot(strike.weapon)
        if kind == "disarm" and exchanges.weapon_in_hand(state, target) is None:
            return f"{public_name(state, target)} has no weapon in hand."
        if kind == "grab" and (target.down or actor.holding == target.id):
            return f"{public_name(state, target)} is going nowhere as it is."
        if kind == "pin" and actor.fresh_hold and state.situation_of(actor.id):
            return "A hold must last until the grabber's next turn before it can pin."
        return self._out_of_reach

    @cached_property
    def _out_of_reach(self) -> str | None:
        return exchanges.out_of_reach(self.state, self.actor, self.target)

    def _no_shot(self, weapon: Weapon) -> str | None:
        state, actor, target = self.state, self.actor, self.target
        if not space.in_line_of_fire(state, actor, target):
            return f"{public_name(state, actor)} can't see {public_name(state, target)} from there."
        if self._metres is not None and self._metres > (most := combat.weapon_ranges(weapon)[1]):
            return f"The {weapon.name} reaches {most:g} m, and {public_name(state, target)} is further off."
        return None
