"""An actor and a target: reach, range and attack bonuses, worked out once for all of a menu's actions."""

from functools import cached_property

from drifting.rules import combat
from drifting.rules.character import Weapon
from drifting.rules.combat import Strike
from drifting.table.combat import melee, positions, reach
from drifting.table.core.records import Actor, Part
from drifting.table.core.secrecy import public_name
from drifting.table.core.state import State


class Aim:
    def __init__(self, state: State, actor: Actor, target: Actor) -> None:
        self.state, self.actor, self.target = state, actor, target
        self.unfit = reach.unfit_target(state, actor, target)
        self._metres = positions.metres_between(state, actor, target)

    @cached_property
    def out_of_reach(self) -> str | None:
        return reach.out_of_reach(self.state, self.actor, self.target)

    def no_shot(self, weapon: Weapon) -> str | None:
        state, actor, target = self.state, self.actor, self.target
        if not positions.in_line_of_fire(state, actor, target):
            return f"{public_name(state, actor)} can't see {public_name(state, target)} from there."
        if self._metres is not None and self._metres > (most := combat.weapon_ranges(weapon)[1]):
            return f"The {weapon.name} reaches {most:g} m, and {public_name(state, target)} is further off."
        return None

    def attack_bonuses(self, strike: Strike) -> tuple[Part, ...]:
        """A2, A4, A6: range, a target On The Floor, and one who is grappling with somebody else."""
        target, metres = self.target, None if strike.melee else self._metres
        bonuses: tuple[Part, ...] = ()
        if target.on_floor:
            bonuses += (("target On The Floor", combat.floor_modifier(strike.melee, metres)),)
        if metres is not None and strike.weapon and metres > combat.weapon_ranges(strike.weapon)[0]:
            bonuses += (("long range", combat.LONG_RANGE_PENALTY),)
        if melee.grappling_with_another(target, self.actor.id):
            bonuses += (("target grappling", combat.GRAPPLED_TARGET_BONUS),)
        return bonuses
