"""Starting, running and ending a Dramatic Situation."""

from typing import Literal

from pydantic import Field

from drifting.table.combat import turns
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.refusal import Refused

_HIDDEN_WARNING = "is hidden. Players won't see them in the order, but may notice the pause on their turn."


class Start(SpaceManCommand):
    """By default everyone takes part but the dead, bystanders and the hidden, who join when revealed."""

    do: Literal["start"]
    who: tuple[Id, ...] | None = Field(default=None, max_length=500)

    def carry_out(self, draft: Draft) -> None:
        if draft.state.situation:
            draft.object_to("A Dramatic Situation was already under way. This one replaces it.")
            turns.end(draft)
        if self.who is None:
            actors = [each for each in draft.state.cast.values() if turns.is_drawn_in(draft.state, each)]
        else:
            actors = [draft.find(called) for called in self.who]
        if not actors:
            draft.object_to("Nobody is in this Dramatic Situation yet.")
        draft.warnings += [f"{draft.name(actor)} {_HIDDEN_WARNING}" for actor in actors if actor.hidden]
        turns.start(draft, {actor.id for actor in actors})


class End(SpaceManCommand):
    do: Literal["end"]

    def carry_out(self, draft: Draft) -> None:
        if draft.state.situation:
            turns.end(draft)
        else:
            draft.object_to("There is no Dramatic Situation to end.")


class Join(SpaceManCommand):
    do: Literal["join"]
    who: Id

    def carry_out(self, draft: Draft) -> None:
        actor = draft.find(self.who)
        if actor.id in draft.situation().order:
            raise Refused(f"{draft.name(actor)} is already in the order.")
        if actor.hidden:
            draft.warnings.append(f"{draft.name(actor)} {_HIDDEN_WARNING}")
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


COMMANDS = (Start, End, Join, Leave, Reorder, SetTurn)
