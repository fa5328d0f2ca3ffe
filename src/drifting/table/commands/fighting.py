"""The actions that go for somebody (A2, A6 to A10, A12)."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.rules import combat, harm
from drifting.rules.character import Metres, Name
from drifting.rules.combat import FIST, Strike
from drifting.rules.custom import CustomAction
from drifting.rules.typed import spelling_among
from drifting.table import consequences, contact, exchanges, health, turns
from drifting.table.commands.base import Choices, Command, Id
from drifting.table.draft import Draft
from drifting.table.frozen import altered
from drifting.table.matchup import Matchup
from drifting.table.records import Actor, Exchange, Roll, Throw
from drifting.table.refusal import Malformed, Refused, Unknown
from drifting.table.secrecy import controls
from drifting.table.totals import piled_on


def engage(draft: Draft, kind: Exchange, matchup: Matchup, strike: Strike, unaware: bool = False) -> Roll:
    """Sets up an exchange's roll, and leaves its marks: the pile-on, and the melee link."""
    state, actor, target = draft.state, matchup.actor, matchup.target
    throws = [matchup.attacking_throw(kind, strike)]
    if exchanges.defends(target) and not unaware and target.id != actor.id:
        throws.append(matchup.defending_throw(kind, strike))
    if matchup.adds_to_pile(kind, strike):
        draft.alter(target.id, pile_on=target.pile_on + 1)
    if strike.melee and exchanges.conscious(target) and exchanges.conscious(actor):
        contact.link(draft, actor.id, target.id)
    return Roll(
        id=draft.new_id(),
        kind=kind,
        throws=tuple(throws),
        label=strike.name if kind == "attack" else "",
        targets=(target.id,),
        place=state.situation.turn if state.situation else None,
        damage=strike.damage,
    )


class Opposed(Command, Choices):
    opens_a_roll = True
    who: Id
    defence: Choices = Field(default=Choices(), description="What those who answer it add to their rolls.")
    ask: bool = Field(default=False, description="Wait for the player to throw their own die.")

    def roll(self, draft: Draft, roll: Roll) -> None:
        own, *others = roll.throws
        throws = (self.onto(draft, own), *(self.defence.onto(draft, each) for each in others))
        turns.spend_action(draft, own.who)
        consequences.roll_for(draft, altered(roll, throws=throws), self.ask)


class Aimed(Opposed):
    target: Id
    unaware: bool = Field(default=False, description="The target doesn't defend. The Space Man's call.")

    def aim(self, draft: Draft, kind: Exchange, actor: Actor, strike: Strike = FIST) -> Roll:
        target = draft.find(self.target)
        if self.unaware:
            draft.space_man_only("rule that somebody is unaware")
        draft.object_to(turns.no_action(draft.state, actor))
        matchup = Matchup(draft.state, actor, target)
        draft.object_to(matchup.obstacle(kind, strike))
        return engage(draft, kind, matchup, strike, self.unaware)


def strike_called(draft: Draft, actor: Actor, name: str) -> Strike:
    strikes = combat.strikes(draft.state.sheet(actor.id))
    names = [each.name for each in strikes]
    if spelt := spelling_among(name, names):
        return strikes[names.index(spelt)]
    known = ", ".join(names)
    raise Malformed(f"weapon: {draft.name(actor)} has no '{name}'. Use one of: {known}.")


class Attack(Aimed):
    do: Literal["attack"]
    weapon: Name | None = Field(default=None, description="By default the one in hand, or else a fist.")

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        strike = strike_called(draft, actor, self.weapon or actor.wielding or FIST.name)
        roll = self.aim(draft, "attack", actor, strike)
        if strike.weapon:
            draft.alter(actor.id, wielding=strike.name)
        self.roll(draft, roll)


class Grab(Aimed):
    do: Literal["grab"]

    def carry_out(self, draft: Draft) -> None:
        self.roll(draft, self.aim(draft, "grab", draft.mine(self.who)))


class Manoeuvre(Aimed):
    do: Literal["manoeuvre"]

    def carry_out(self, draft: Draft) -> None:
        self.roll(draft, self.aim(draft, "manoeuvre", draft.mine(self.who)))


class Topple(Aimed):
    do: Literal["trip", "shove"]
    ledge: Metres | None = Field(
        default=None, description="The drop that they stand beside. The Space Man's call."
    )

    def carry_out(self, draft: Draft) -> None:
        if self.ledge:
            draft.space_man_only("say that there is a ledge")
        self.roll(draft, replace(self.aim(draft, self.do, draft.mine(self.who)), metres=self.ledge))


class Disarm(Aimed):
    do: Literal["disarm"]
    take: bool = Field(default=False, description="Keep the weapon, which takes empty hands.")

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        if self.take and exchanges.weapon_in_hand(draft.state, actor):
            draft.object_to(f"{draft.name(actor)} needs empty hands to take the weapon.")
        self.roll(draft, replace(self.aim(draft, "disarm", actor), take=self.take))


class Struggle(Opposed):
    do: Literal["break_free", "reverse"]

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        if actor.held_by is None:
            raise Refused(f"Nobody is holding {draft.name(actor)}.")
        draft.object_to(turns.no_action(draft.state, actor, while_held=True))
        matchup = Matchup(draft.state, actor, draft.state.cast[actor.held_by])
        self.roll(draft, engage(draft, self.do, matchup, FIST))


def _held_one(draft: Draft, actor: Actor) -> Actor:
    if actor.holding is None:
        raise Refused(f"{draft.name(actor)} isn't holding anybody.")
    return draft.state.cast[actor.holding]


class Pin(Opposed):
    """A6: damage with no roll, then a Versus to pin someone who is neither pinned nor down yet."""

    opens_a_roll = False  # a preview would tell whether the damage drops them
    do: Literal["pin"]

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        target, strike = _held_one(draft, actor), exchanges.pinning_strike(draft.state, actor)
        draft.object_to(turns.no_action(draft.state, actor))
        draft.object_to(Matchup(draft.state, actor, target).obstacle("pin", FIST))
        draft.tell("squeezes", actor.id, target.id, text=strike.name)
        health.hurt(draft, target.id, ((strike.name, strike.damage),), by=actor.id)
        target = draft.state.cast[target.id]
        if target.pinned or target.down:
            turns.spend_action(draft, actor.id)
        else:
            self.roll(draft, engage(draft, "pin", Matchup(draft.state, actor, target), FIST))


class Release(Command):
    do: Literal["release"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.tell("releases", actor.id, _held_one(draft, actor).id)
        contact.let_go(draft, actor.id)


class KnockOut(Command):
    do: Literal["knock_out"]
    target: Id

    def carry_out(self, draft: Draft) -> None:
        target = draft.find(self.target)
        victor = draft.state.cast.get(target.downed_by or "")
        if not (target.down and victor and controls(draft.seat, victor)):
            draft.object_to("Only whoever downed someone can knock them out, and only before that turn ends.")
        health.knock_out(draft, target.id, harm.knock_out_minutes(target.health))
        health.raise_health(draft, target.id, 1)


class Custom(Opposed):
    do: Literal["custom"]
    action: Name | CustomAction = Field(
        description="One on offer at this table, by name; or a whole new one."
    )
    targets: tuple[Id, ...] = Field(default=(), max_length=100)

    def carry_out(self, draft: Draft) -> None:
        state, actor, action = draft.state, draft.mine(self.who), self._definition(draft)
        targets = list({each.id: each for each in map(draft.find, self.targets)}.values())
        draft.object_to(turns.no_action(state, actor))
        wanted, fits = {
            "none": ("no target", not targets),
            "one": ("one target", len(targets) == 1),
            "several": ("at least one target", bool(targets)),
        }[action.targets]
        draft.object_to(None if fits else f"{action.name} takes {wanted}.")
        throws = [Throw(who=actor.id, attributes=action.attributes)]
        for target in targets:
            draft.object_to(exchanges.outside_the_fight(state, actor, target))
            if action.defence and exchanges.defends(target) and target.id != actor.id:
                throws.append(Throw(who=target.id, attributes=action.defence, bonuses=piled_on(target)))
        roll = Roll(
            id=draft.new_id(),
            kind="custom",
            throws=tuple(throws),
            label=action.name,
            targets=tuple(target.id for target in targets),
            damage=action.damage,
            custom=action,
        )
        self.roll(draft, roll)

    def _definition(self, draft: Draft) -> CustomAction:
        if isinstance(self.action, CustomAction):
            draft.space_man_only("invent an action")
            return self.action
        if offered := draft.state.offered_action(self.action):
            return offered.action
        raise Unknown(f"action: this table has no action called '{self.action}'.")


COMMANDS = (Attack, Grab, Manoeuvre, Topple, Disarm, Struggle, Pin, Release, KnockOut, Custom)
