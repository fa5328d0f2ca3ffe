"""Getting about with no map (D4, D7, A1, A4, A5)."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.rules import movement
from drifting.table import consequences, contact, exchanges, space, turns
from drifting.table.commands.base import Command, Id, ZoneName
from drifting.table.commands.fighting import Opposed, engage
from drifting.table.draft import Draft
from drifting.table.matchup import Matchup
from drifting.table.records import Actor, Roll
from drifting.table.refusal import Unknown
from drifting.table.secrecy import public_name, visible_cast, zones_among
from drifting.table.state import State


def on_floor(state: State, actor: Actor) -> str | None:
    """A successful Withdraw gets someone away even from On The Floor (A5)."""
    situation = turns.own_turn(state, actor.id)
    if actor.on_floor and not (situation and situation.withdrawn):
        return f"{public_name(state, actor)} is On The Floor, and must stand up first."
    return None


def cannot_move(state: State, actor: Actor) -> str | None:
    return turns.no_move(state, actor) or turns.mid_roll(state, actor) or on_floor(state, actor)


def cannot_stand(state: State, actor: Actor) -> str | None:
    situation = turns.own_turn(state, actor.id)
    if situation and situation.moved:
        return f"Standing up takes the whole move, and {public_name(state, actor)} has moved."
    return turns.no_move(state, actor)


def free_attackers(state: State, actor: Actor) -> list[Actor]:
    return [
        each for each in space.melee_opponents(state, actor) if exchanges.defends(each) and not each.held_by
    ]


def suffer_free_attacks(draft: Draft, who: str, attackers: list[Actor]) -> bool:
    """D7: each attacks at once. Tells whether the mover is still up."""
    for attacker in attackers:
        if draft.state.cast[who].down:
            break
        draft.tell("free_attack", attacker.id, who)
        strike = exchanges.free_strike(draft.state, draft.state.cast[attacker.id])
        matchup = Matchup(draft.state, draft.state.cast[attacker.id], draft.state.cast[who])
        roll = engage(draft, "attack", matchup, strike)
        consequences.roll_at_once(draft, replace(roll, place=attacker.id))
    return not draft.state.cast[who].down


class Move(Command):
    do: Literal["move"]
    who: Id
    zone: ZoneName | None = Field(default=None, description="Without one, they only step out of melee.")

    def carry_out(self, draft: Draft) -> None:
        state, actor = draft.state, draft.mine(self.who)
        draft.object_to(cannot_move(state, actor))
        if space.metres_between(state, actor, actor) is not None:
            draft.object_to(f"{draft.name(actor)} is on a map, so say where they go, with `walk`.")
        zone = actor.zone if self.zone is None else self.zone
        if not draft.seat.is_space_man and zone not in zones_among(state, visible_cast(state, draft.seat)):
            raise Unknown(f"zone: there is no '{zone}' here. The Space Man names the zones.")
        turns.spend_move(draft, actor.id, movement.MOVE_METRES)
        if suffer_free_attacks(draft, actor.id, free_attackers(state, actor)):
            contact.leave_melee(draft, actor.id)
            draft.alter(actor.id, zone=zone)
            draft.tell("moves" if zone and zone != actor.zone else "steps_away", actor.id, text=zone)


class MoveFaster(Command):
    do: Literal["move_faster"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(turns.no_action(draft.state, actor) or on_floor(draft.state, actor))
        metres = movement.faster_metres(draft.state.sheet(actor.id).attributes.legs)
        if situation := turns.own_turn(draft.state, actor.id):
            draft.alter_situation(acted=True, metres_left=situation.metres_left + metres)
        draft.tell("hurries", actor.id, amount=metres)


class Stand(Command):
    do: Literal["stand"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        if not actor.on_floor:
            draft.object_to(f"{draft.name(actor)} is already standing.")
        draft.object_to(cannot_stand(draft.state, actor))
        turns.spend_move(draft, actor.id, movement.MOVE_METRES)
        draft.alter(actor.id, on_floor=False, pinned=False)
        draft.tell("stands", actor.id)


class Withdraw(Opposed):
    do: Literal["withdraw"]

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(turns.no_action(draft.state, actor))
        if not space.melee_opponents(draft.state, actor):
            draft.object_to(f"{draft.name(actor)} isn't in melee.")
        throws = exchanges.withdrawing_throws(draft.state, actor)
        self.roll(draft, Roll(id=draft.new_id(), kind="withdraw", throws=throws))


COMMANDS = (Move, MoveFaster, Stand, Withdraw)
