"""The base classes of actions that one person tries on another, who defends if they can."""

from typing import Any, ClassVar, NamedTuple

from pydantic import Field

from drifting.rules import combat, harm
from drifting.rules.attributes import Pair
from drifting.rules.combat import FIST, Strike
from drifting.rules.rolls import Level
from drifting.table.combat import chances, health, melee, rolling, turns, weapons
from drifting.table.combat.action import OpposedAction, Result
from drifting.table.combat.aim import Aim
from drifting.table.combat.menu import Choice, Menu
from drifting.table.combat.totals import piled_on
from drifting.table.core import secrecy
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Actor, Roll, Throw

NOBODY = "There is nobody to try it on."


class Clash(NamedTuple):
    """How a one-on-one roll came out. `answer` is None where the target didn't defend."""

    who: str
    target: str
    level: Level
    answer: Level | None
    won: bool


def wound(draft: Draft, roll: Roll, clash: Clash) -> None:
    """H1: the roll's damage, with its bonuses."""
    parts = ((roll.label, roll.damage), *harm.damage_bonuses(clash.level, clash.answer).items())
    health.hurt(draft, clash.target, parts, by=clash.who, place=roll.place)


class OneOnOneAction(OpposedAction):
    pair: ClassVar[Pair | None] = None  # by default, the strike's
    answering_pair: ClassVar[Pair | None] = None  # by default, the defence against that strike
    counts_as_an_attack: ClassVar[bool] = True  # for A3 and A4
    needs_reach: ClassVar[bool] = True  # false for one that works from afar, and so starts no melee

    # For each action to override

    @classmethod
    def win(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        raise NotImplementedError

    @classmethod
    def lose(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        draft.tell("foiled", clash.who, clash.target)

    @classmethod
    def objection(cls, aim: Aim) -> str | None:
        """Why this action can't be tried on this target, beyond the shared reasons in `obstacle`."""
        return None

    # Shared by all

    @classmethod
    def obstacle(cls, aim: Aim, strike: Strike = FIST) -> str | None:
        if aim.unfit:
            return aim.unfit
        if aim.actor.holding and weapons.two_handed(aim.state.sheet(aim.actor.id), strike.weapon):
            return f"The {strike.name} needs two hands, and one is holding somebody."
        if strike.weapon and not strike.melee:
            return aim.no_shot(strike.weapon)
        return cls.objection(aim) or (aim.out_of_reach if cls.needs_reach else None)

    @classmethod
    def attacking_throw(cls, aim: Aim, strike: Strike) -> Throw:
        bonuses = aim.attack_bonuses(strike) if cls.counts_as_an_attack else ()
        return Throw(
            who=aim.actor.id, attributes=cls.pair or combat.ATTACK_PAIRS[strike.style], bonuses=bonuses
        )

    @classmethod
    def defending_throw(cls, aim: Aim, strike: Strike) -> Throw:
        target = aim.target
        pair = cls.answering_pair or combat.defence_pair(aim.state.sheet(target.id).attributes, strike.melee)
        return Throw(who=target.id, attributes=pair, bonuses=piled_on(target, cls._adds_to_pile(aim, strike)))

    @classmethod
    def _adds_to_pile(cls, aim: Aim, strike: Strike) -> bool:
        """A3 counts from the start of a turn, so there is no pile outside a Dramatic Situation."""
        fighting = aim.state.situation_of(aim.target.id) is not None
        return (
            fighting
            and cls.counts_as_an_attack
            and combat.counts_for_pile_on(strike.melee, aim.state.settings.house)
        )

    @classmethod
    def engage(cls, draft: Draft, aim: Aim, strike: Strike = FIST, unaware: bool = False) -> Roll:
        """Builds the roll, adds to the target's pile-on, and puts the two in melee."""
        actor, target, situation = aim.actor, aim.target, draft.state.situation
        throws = [cls.attacking_throw(aim, strike)]
        if target.defends and not unaware and target.id != actor.id:
            throws.append(cls.defending_throw(aim, strike))
        if cls._adds_to_pile(aim, strike):
            draft.alter(target.id, pile_on=target.pile_on + 1)
        # D6: only the conscious are in melee.
        if cls.needs_reach and strike.melee and target.status == actor.status == "ok":
            melee.link(draft, actor.id, target.id)
        return Roll(
            id=draft.new_id(),
            kind=cls.verb(),
            throws=tuple(throws),
            targets=(target.id,),
            place=situation.turn if situation else None,
            damage=strike.damage,
        )

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        who, target = roll.throws[0].who, roll.targets[0]
        if bouts := rolling.contest(draft, roll, dice):
            own, other, verdict = bouts[0]
            clash = Clash(who, target, own.level, other.level, verdict == "win")
            winner = {"win": who, "lose": target}.get(verdict)
        else:
            level = dice[0].level
            clash = Clash(who, target, level, None, combat.hits_undefended(level, draft.state.settings.house))
            winner = who if clash.won else None
            draft.tell("undefended", target)
        cls.win_or_lose(draft, roll, clash)
        return Result(clash.level, winner)

    @classmethod
    def win_or_lose(cls, draft: Draft, roll: Roll, clash: Clash) -> None:
        (cls.win if clash.won else cls.lose)(draft, roll, clash)

    @classmethod
    def choice(cls, menu: Menu, aim: Aim, stake: str, strike: Strike = FIST, **fields: Any) -> Choice:
        """One entry of an offer. It has a chance only if the seat may know the target's numbers."""
        target, house = aim.target, menu.state.settings.house
        command, total = menu.command(cls.verb(), **fields), menu.total(cls.attacking_throw(aim, strike))
        if target.id not in menu.visible:
            return menu.choice(command, "Something", stake=stake, total=total)
        chance = None
        if not target.defends:
            chance = chances.to_beat(total, None, house)
        elif secrecy.knows_numbers(menu.seat, target):
            chance = chances.to_beat(total, menu.total(cls.defending_throw(aim, strike)), house)
        why_not = cls.obstacle(aim, strike)
        return menu.choice(command, target=target, stake=stake, why_not=why_not, total=total, chance=chance)


class TargetedAction(OneOnOneAction):
    """A one-on-one action on a target that the player picks."""

    target: Id
    unaware: bool = Field(default=False, description="The target doesn't defend. The Space Man's call.")

    @classmethod
    def stake(cls, menu: Menu) -> str:
        """What a win brings, as the offer says it."""
        raise NotImplementedError

    @classmethod
    def offered_fields(cls, menu: Menu) -> dict[str, Any]:
        """Extra fields for the offered command, beside `who` and `target`."""
        return {}

    def carry_out(self, draft: Draft) -> None:
        self.roll(draft, self.aim(draft, draft.mine(self.who)))

    def aim(self, draft: Draft, actor: Actor, strike: Strike = FIST) -> Roll:
        target = draft.find(self.target)
        if self.unaware:
            draft.space_man_only("rule that somebody is unaware")
        draft.object_to(turns.no_action(draft.state, actor))
        aim = Aim(draft.state, actor, target)
        draft.object_to(self.obstacle(aim, strike))
        return self.engage(draft, aim, strike, self.unaware)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        stake, fields = cls.stake(menu), cls.offered_fields(menu)
        choices = [cls.choice(menu, aim, stake, target=menu.id_of(aim.target), **fields) for aim in menu.aims]
        cls.add_to(menu, choices, menu.no_action, NOBODY)
