"""D4, D7: a move on a map."""

from dataclasses import replace
from typing import Literal, NamedTuple

from pydantic import Field

from drifting.maps.plan import Point
from drifting.table.combat import turns
from drifting.table.combat.action import Action
from drifting.table.combat.actions import move
from drifting.table.core import secrecy, sight
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Token
from drifting.table.core.records import SPACE_MAN_ONLY, Actor, Seat
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.state import State
from drifting.table.core.wording import Wording
from drifting.table.maps import lookups, placing
from drifting.table.maps.commands import Spot
from drifting.table.maps.shapes import MovePreview

_LEEWAY = 0.05  # metres past the limit that are put down to rounding


class _Plan(NamedTuple):
    actor: Actor
    token: Token
    found: bool
    preview: MovePreview


class Walk(Action):
    """D4, D7: a move on a map. It may be made in several parts, and round the action."""

    title, rule = "Walk", "D4"
    wordings = {
        "walks": Wording("{who} moves {amount} m.", "D4", vague="{who} moves."),
        "strolls": Wording("{who} walks {amount} m.", tone="quiet"),
        "blocked": Wording("{who} finds the way shut, and stops.", "D4"),
    }

    do: Literal["walk"]
    who: Id
    to: Spot
    via: tuple[Spot, ...] = Field(default=(), max_length=4)

    def preview(self, state: State, seat: Seat) -> MovePreview:
        plan = self._plan(state, seat)
        return (
            plan.preview if plan.found or seat.is_space_man else {**plan.preview, "path": [], "provokes": []}
        )

    def carry_out(self, draft: Draft) -> None:
        from drifting.table.maps import fog, walk_planning

        state = draft.state
        actor, token, found, preview = self._plan(state, draft.seat)
        draft.object_to(preview["why_not"])
        geometry, chart = lookups.geometry_of(state, token.map), state.of(Map)[token.map]
        path = walk_planning.as_far_as_it_goes(state, token, preview["path"]) if found else preview["path"]
        metres = round(geometry.terrain().metres(path), 2)
        turns.spend_move(draft, actor.id, metres)
        if not move.suffer_free_attacks(draft, actor.id, _provoked(state, actor, token, path)):
            return
        if lookups.sees_on(state, actor, chart):
            for point in walk_planning.vantage_points(path):
                fog.look_round(draft, chart, actor.id, point)
        draft.put(replace(token, at=geometry.layout.clear_of_walls(path[-1])))
        # The distance would tell where they went, so it is for those who see the end of it.
        fog.note_who_sees_what(draft, chart)
        what = (
            "blocked" if path != preview["path"] else "walks" if state.situation_of(actor.id) else "strolls"
        )
        seen_by = sight.audience_of(state, state.of(Token)[actor.id].seen_by)
        draft.tell(
            what, actor.id, amount=round(metres, 1), audience=SPACE_MAN_ONLY if what == "strolls" else seen_by
        )

    def _plan(self, state: State, seat: Seat) -> _Plan:
        from drifting.table.maps import walk_planning

        actor = secrecy.find(state, seat, self.who)
        name = secrecy.name_for(state, seat, actor)
        if not secrecy.controls(seat, actor):
            raise Forbidden(f"{name} isn't yours to play.")
        if not (token := state.of(Token).get(actor.id)):
            raise Refused(f"{name} isn't on a map. The Space Man places them.")
        path, terrain, problem = walk_planning.plan(state, seat, token, [*self.via, self.to])
        metres, situation = terrain.metres(path), turns.own_turn(state, actor.id)
        furthest = too_far = None
        if situation and not problem and metres > situation.metres_left + _LEEWAY:
            x, y = terrain.cut(path, situation.metres_left)[-1]
            furthest = round(x, 2), round(y, 2)
            too_far = f"That is {metres:.1f} m, and {name} has {situation.metres_left:.1f} m left."
        unable = move.cannot_move(state, actor)
        attackers = [each for each in _provoked(state, actor, token, path) if secrecy.sees(state, seat, each)]
        preview = MovePreview(
            path=path,
            metres=round(metres, 1),
            metres_left=round(situation.metres_left, 1) if situation else None,
            furthest=furthest,
            provokes=[secrecy.id_for(seat, each) for each in attackers],
            why_not=unable or problem or too_far,
        )
        return _Plan(actor, token, problem is None, preview)


def _provoked(state: State, actor: Actor, token: Token, path: list[Point]) -> list[Actor]:
    """D7: the melee opponents whose reach the path leaves."""
    return [
        each
        for each in move.free_attackers(state, actor)
        if not (other := state.of(Token).get(each.id))
        or not all(placing.close_enough(other.at, point) for point in path)
        or not placing.in_reach(state, other, replace(token, at=path[-1]))
    ]
