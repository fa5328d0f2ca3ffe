"""Ending a turn (D5), or swapping it with the next (D3)."""

from typing import Literal

from pydantic import Field

from drifting.table.combat import turns
from drifting.table.combat.action import Action
from drifting.table.combat.menu import Menu
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, Seat
from drifting.table.core.refusal import Refused
from drifting.table.core.secrecy import controls, public_name, sees
from drifting.table.core.state import State
from drifting.table.core.wording import Wording


class EndTurn(Action):
    title, rule, group, menu_place, in_the_dock = "End turn", "D5", "turn", 92, True

    do: Literal["end_turn"]
    who: Id | None = Field(default=None, description="If given, it must be their turn.")

    def carry_out(self, draft: Draft) -> None:
        if draft.state.situation is None:
            draft.object_to("There is no Dramatic Situation, so there is no turn to end.")
            return
        holder = draft.state.cast.get(draft.situation().turn or "")
        if self.who is not None:
            draft.object_to(turns.out_of_turn(draft.state, draft.mine(self.who)))
        if not (draft.seat.is_space_man or (holder and controls(draft.seat, holder))):
            raise Refused("It isn't your turn.")
        if holder:
            draft.object_to(turns.mid_roll(draft.state, holder))
        turns.end_turn(draft)

    @classmethod
    def offer(cls, menu: Menu) -> None:
        if menu.turn:
            choice = menu.choice(menu.command("end_turn"), cls.title)
            cls.add_to(menu, [choice], turns.mid_roll(menu.state, menu.actor))


class Swap(Action):
    title, rule, group, menu_place = "Swap places", "D3", "turn", 91
    wordings = {"swaps": Wording("{who} lets {target} go first.", "D3")}

    do: Literal["swap"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.mine(self.who)
        draft.object_to(cannot_swap(draft.state, actor))
        other = next_below(draft.state, draft.seat, actor)
        if other is None:
            draft.object_to(f"Nobody comes after {draft.name(actor)} in the order.")
            return
        situation = draft.situation()
        order = [who for who in situation.order if who != actor.id]
        order.insert(order.index(other.id) + 1, actor.id)
        draft.alter_situation(order=tuple(order), swapped=(*situation.swapped, actor.id))
        draft.tell("swaps", actor.id, other.id)
        if situation.turn == actor.id:
            turns.play_from(draft, situation.order.index(actor.id))

    @classmethod
    def offer(cls, menu: Menu) -> None:
        if menu.turn:
            below, stake = next_below(menu.state, menu.seat, menu.actor), "They go first from now on"
            choices = [menu.choice(menu.command("swap"), target=below, stake=stake)] if below else []
            cls.add_to(menu, choices, cannot_swap(menu.state, menu.actor), "Already last.")


def cannot_swap(state: State, actor: Actor) -> str | None:
    situation, name = turns.own_turn(state, actor.id), public_name(state, actor)
    if situation is None:
        return f"It isn't {name}'s turn."
    if situation.moved or situation.acted:
        return "A swap comes before moving or acting."
    return f"{name} has already swapped this round." if actor.id in situation.swapped else None


def next_below(state: State, seat: Seat, actor: Actor) -> Actor | None:
    """Among those whom this seat can see."""
    situation = state.situation_of(actor.id)
    below = situation.order[situation.order.index(actor.id) + 1 :] if situation else ()
    return next((state.cast[who] for who in below if sees(state, seat, state.cast[who])), None)
