"""Moving with no map (D4, D7), moving faster (A1) and standing up (A4)."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from drifting.phrases import counted, zone_name
from drifting.rules import movement
from drifting.table.combat import melee, positions, turns
from drifting.table.combat.action import Action
from drifting.table.combat.actions.attack import Attack
from drifting.table.combat.menu import Menu
from drifting.table.core.command import Id, ZoneName
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor
from drifting.table.core.refusal import Unknown
from drifting.table.core.secrecy import public_name, visible_cast, zones_among
from drifting.table.core.state import State
from drifting.table.core.wording import Wording


class Move(Action):
    title, rule, group, menu_place, in_the_dock = "Move", "D4", "move", 71, True
    wordings = {
        "moves": Wording("{who} moves to {text}.", "D4"),
        "steps_away": Wording("{who} steps away.", "D4"),
    }

    do: Literal["move"]
    who: Id
    zone: ZoneName | None = Field(default=None, description="Without one, they only step out of melee.")

    def carry_out(self, draft: Draft) -> None:
        state, actor = draft.state, draft.mine(self.who)
        draft.object_to(cannot_move(state, actor))
        if positions.on_a_map(state, actor):
            draft.object_to(f"{draft.name(actor)} is on a map, so say where they go, with `walk`.")
        zone = actor.zone if self.zone is None else self.zone
        if not draft.seat.is_space_man and zone not in zones_among(state, visible_cast(state, draft.seat)):
            raise Unknown(f"zone: there is no '{zone}' here. The Space Man names the zones.")
        turns.spend_move(draft, actor.id, movement.MOVE_METRES)
        if suffer_free_attacks(draft, actor.id, free_attackers(state, actor)):
            melee.leave_melee(draft, actor.id)
            draft.alter(actor.id, zone=zone)
            draft.tell("moves" if zone and zone != actor.zone else "steps_away", actor.id, text=zone)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        state, actor = menu.state, menu.actor
        if positions.on_a_map(state, actor):
            return  # they move by dragging
        attackers = sum(each.id in menu.visible for each in free_attackers(state, actor))
        stake = f"Provokes {counted(attackers, 'free attack')}" if attackers else ""
        choices = [
            menu.choice(menu.command("move", zone=zone), zone_name(zone), stake=stake)
            for zone in zones_among(state, menu.visible)
            if zone != actor.zone
        ]
        if actor.melee:
            choices.append(menu.choice(menu.command("move"), "Out of melee", stake=stake))
        rule = "D7" if attackers else cls.rule
        menu.offer(cls.verb(), cls.title, rule, cls.group, choices, cannot_move(state, actor))


class MoveFaster(Action):
    title, rule, group, menu_place = "Move Faster", "A1", "move", 90
    wordings = {"hurries": Wording("{who} moves faster: {amount} m more.", "A1", vague="{who} moves faster.")}

    do: Literal["move_faster"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(turns.no_action(draft.state, actor) or on_floor(draft.state, actor))
        metres = movement.faster_metres(draft.state.sheet(actor.id).attributes.legs)
        if situation := turns.own_turn(draft.state, actor.id):
            draft.alter_situation(acted=True, metres_left=situation.metres_left + metres)
        draft.tell("hurries", actor.id, amount=metres)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        if menu.turn:
            stake = f"{movement.faster_metres(menu.sheet.attributes.legs)} m more, or a second zone"
            choice = menu.choice(menu.command("move_faster"), cls.title, stake=stake)
            cls.add_to(menu, [choice], menu.no_action or on_floor(menu.state, menu.actor))


class Stand(Action):
    title, rule, group, menu_place, in_the_dock = "Stand up", "A4", "move", 70, True
    wordings = {"stands": Wording("{who} stands up.", "A4")}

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

    @classmethod
    def offered_off_turn_to(cls, state: State) -> Iterable[str]:
        return [each.id for each in turns.players_outside_situation(state) if each.on_floor]

    @classmethod
    def offer(cls, menu: Menu) -> None:
        if menu.actor.on_floor:
            choice = menu.choice(menu.command("stand"), cls.title, stake="Uses the move" if menu.turn else "")
            cls.add_to(menu, [choice], cannot_stand(menu.state, menu.actor))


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
    return [each for each in positions.melee_opponents(state, actor) if each.defends and not each.held_by]


def suffer_free_attacks(draft: Draft, who: str, attackers: list[Actor]) -> bool:
    """D7: each attacks at once. Tells whether the mover is still up."""
    for attacker in attackers:
        if not draft.state.cast[who].down:
            Attack.for_free(draft, attacker.id, who)
    return not draft.state.cast[who].down
