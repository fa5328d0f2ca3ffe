"""Starting, running and ending a Dramatic Situation."""

from typing import Literal

from pydantic import Field

from drifting.table import turns
from drifting.table.commands.base import Command, Id, SpaceManCommand
from drifting.table.draft import Draft
from drifting.table.records import Actor, Seat
from drifting.table.refusal import Refused
from drifting.table.secrecy import controls, public_name, sees
from drifting.table.state import State

_PAUSE = "is hidden. Players won't see them in the order, but may notice the pause on their turn."


class Start(SpaceManCommand):
    """By default everyone takes part but the dead, and the hidden, who join when they are revealed."""

    do: Literal["start"]
    who: tuple[Id, ...] | None = Field(default=None, max_length=500)

    def carry_out(self, draft: Draft) -> None:
        if draft.state.situation:
            draft.object_to("A Dramatic Situation was already under way. This one replaces it.")
            turns.end(draft)
        if self.who is None:
            actors = [each for each in draft.state.cast.values() if not each.hidden and each.status != "dead"]
        else:
            actors = [draft.find(called) for called in self.who]
        if not actors:
            draft.object_to("Nobody is in this Dramatic Situation yet.")
        draft.warnings += [f"{draft.name(actor)} {_PAUSE}" for actor in actors if actor.hidden]
        turns.start(draft, {actor.id for actor in actors})


class End(SpaceManCommand):
    do: Literal["end"]

    def carry_out(self, draft: Draft) -> None:
        if draft.state.situation:
            turns.end(draft)
        else:
            draft.object_to("There is no Dramatic Situation to end.")


class EndTurn(Command):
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


class Swap(Command):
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


class Join(SpaceManCommand):
    do: Literal["join"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.find(self.who)
        if actor.id in draft.situation().order:
            raise Refused(f"{draft.name(actor)} is already in the order.")
        if actor.hidden:
            draft.warnings.append(f"{draft.name(actor)} {_PAUSE}")
        turns.join(draft, actor.id)


def _participant(draft: Draft, called: str) -> str:
    actor = draft.find(called)
    if actor.id not in draft.situation().order:
        raise Refused(f"{draft.name(actor)} isn't in the order. Bring them in first.")
    return actor.id


class Leave(SpaceManCommand):
    do: Literal["leave"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        who = _participant(draft, self.who)
        draft.tell("leaves", who)
        turns.leave(draft, who)


class Reorder(SpaceManCommand):
    do: Literal["reorder"]
    who: Id
    place: int = Field(ge=1, description="1 is first.")

    def carry_out(self, draft: Draft) -> None:
        who = _participant(draft, self.who)
        order = [each for each in draft.situation().order if each != who]
        order.insert(min(self.place - 1, len(order)), who)
        draft.alter_situation(order=tuple(order))
        draft.tell("reordered", who)


class SetTurn(SpaceManCommand):
    """Hands someone a fresh turn. Nothing that is due at their place happens (D5)."""

    do: Literal["set_turn"]
    who: Id
    round: int | None = Field(default=None, ge=1, le=1_000_000)

    def carry_out(self, draft: Draft) -> None:
        turns.give_turn(draft, _participant(draft, self.who))
        if self.round:
            draft.alter_situation(round=self.round)


COMMANDS = (Start, End, EndTurn, Swap, Join, Leave, Reorder, SetTurn)
