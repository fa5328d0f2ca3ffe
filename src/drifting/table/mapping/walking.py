"""The commands of play on a map: placing tokens, walking, doors and pings."""

from dataclasses import replace
from math import dist
from typing import Literal, NamedTuple

from pydantic import Field

from drifting.maps.plan import Point
from drifting.maps.walls import Wall, along
from drifting.rules.movement import REACH_METRES
from drifting.table import secrecy, turns
from drifting.table.commands import gear, moving
from drifting.table.commands.base import Command, Id, SpaceManCommand
from drifting.table.draft import Draft
from drifting.table.mapping import atlas, placing
from drifting.table.mapping.editing import Spot
from drifting.table.mapping.records import Map, Ping, Token
from drifting.table.mapping.shapes import MovePreview
from drifting.table.records import SPACE_MAN_ONLY, Actor, Seat
from drifting.table.refusal import Forbidden, Malformed, Refused, Unknown
from drifting.table.state import State

_LEEWAY = 0.05  # metres past the limit that are put down to rounding


class Place(SpaceManCommand):
    """Puts tokens anywhere, with no rule consulted. Without a map, it takes them off theirs, and hides
    any baddie among them whom the crew couldn't see.
    """

    do: Literal["place"]
    who: tuple[Id, ...] = Field(min_length=1, max_length=100)
    map: Id | None = None
    at: Spot | None = Field(default=None, description="By default the first room, or the middle.")

    def carry_out(self, draft: Draft) -> None:
        chart = None if self.map is None else atlas.find_map(draft.state, draft.seat, self.map)
        if chart is None and self.at:
            raise Malformed("map: say which map they go on.")
        for actor in map(draft.find, self.who):
            if chart:
                placing.put_down(
                    draft, actor.id, chart, self.at, exactly=bool(self.at) and len(self.who) == 1
                )
            elif token := draft.state.of(Token).get(actor.id):
                draft.drop(token)
            draft.tell("placed" if chart else "lifted", actor.id, audience=SPACE_MAN_ONLY)


class _Plan(NamedTuple):
    actor: Actor
    token: Token
    found: bool
    preview: MovePreview


class Walk(Command):
    """D4, D7: a move on a map. It may be made in several parts, and round the action."""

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
        from drifting.table.mapping import fog, route

        state = draft.state
        actor, token, found, preview = self._plan(state, draft.seat)
        draft.object_to(preview["why_not"])
        site, chart = atlas.site_of(state, token.map), state.of(Map)[token.map]
        path = route.as_far_as_it_goes(state, token, preview["path"]) if found else preview["path"]
        metres = round(site.terrain().metres(path), 2)
        turns.spend_move(draft, actor.id, metres)
        if not moving.suffer_free_attacks(draft, actor.id, _provoked(state, actor, token, path)):
            return
        if atlas.sees_on(state, actor, chart):
            for point in route.vantage_points(path):
                fog.look_round(draft, chart, actor.id, point)
        draft.put(replace(token, at=site.layout.clear_of_walls(path[-1])))
        # The distance would tell where they went, so it is for those who see the end of it.
        fog.note_who_sees_what(draft, chart)
        what = (
            "blocked" if path != preview["path"] else "walks" if state.situation_of(actor.id) else "strolls"
        )
        seen_by = atlas.audience_of(state, state.of(Token)[actor.id].seen_by)
        draft.tell(
            what, actor.id, amount=round(metres, 1), audience=SPACE_MAN_ONLY if what == "strolls" else seen_by
        )

    def _plan(self, state: State, seat: Seat) -> _Plan:
        from drifting.table.mapping import route

        actor = secrecy.find(state, seat, self.who)
        name = secrecy.name_for(state, seat, actor)
        if not secrecy.controls(seat, actor):
            raise Forbidden(f"{name} isn't yours to play.")
        if not (token := state.of(Token).get(actor.id)):
            raise Refused(f"{name} isn't on a map. The Space Man places them.")
        path, terrain, problem = route.plan(state, seat, token, [*self.via, self.to])
        metres, situation = terrain.metres(path), turns.own_turn(state, actor.id)
        furthest = too_far = None
        if situation and not problem and metres > situation.metres_left + _LEEWAY:
            x, y = terrain.cut(path, situation.metres_left)[-1]
            furthest = round(x, 2), round(y, 2)
            too_far = f"That is {metres:.1f} m, and {name} has {situation.metres_left:.1f} m left."
        unable = moving.cannot_move(state, actor)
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
        for each in moving.free_attackers(state, actor)
        if not (other := state.of(Token).get(each.id))
        or not all(placing.close_enough(other.at, point) for point in path)
        or not placing.in_reach(state, other, replace(token, at=path[-1]))
    ]


class UseDoor(Command):
    """It is free, on one's own turn, for someone within reach. The Space Man needs nobody there."""

    do: Literal["door"]
    map: Id
    door: Id
    open: bool | None = Field(
        default=None, description="By default it swings the other way, unless `locked` is given."
    )
    locked: bool | None = Field(default=None, description="The Space Man's call.")
    who: Id | None = Field(default=None, description="By default, whichever of a player's characters can.")

    def carry_out(self, draft: Draft) -> None:
        from drifting.table.mapping import fog

        state, chart = draft.state, atlas.find_map(draft.state, draft.seat, self.map)
        door, actor = self._door_and_hand(draft, chart)
        doors, was_open = atlas.doors_on(state, chart.id), door.id in atlas.opened(state, chart.id)
        if self.locked is not None:
            draft.space_man_only("lock and unlock doors")
            others = tuple(each for each in doors.locked if each != door.id)
            doors = replace(doors, locked=(*others, door.id) if self.locked else others)
            draft.tell(
                "door_locked" if self.locked else "door_unlocked", text=door.kind, audience=SPACE_MAN_ONLY
            )
        to_open = (
            self.open if self.open is not None else was_open if self.locked is not None else not was_open
        )
        if to_open != was_open:
            if actor and door.id in doors.locked:
                draft.object_to(f"The {door.kind} is locked.")
            tokens = state.of(Token)
            watching = [
                who
                for who in atlas.lookouts(state, chart)
                if fog.doors_in_view(state, chart, tokens[who].at, [door])
            ]
            # Nobody is named, as some who see the door may not see who is at it.
            audience = atlas.audience_of(state, watching)
            draft.tell(f"{door.kind}_{'opens' if to_open else 'shuts'}", audience=audience)
            doors = atlas.swung(doors, door.id, to_open)
        if doors != atlas.doors_on(state, chart.id):
            draft.put(doors)

    def _door_and_hand(self, draft: Draft, chart: Map) -> tuple[Wall, Actor | None]:
        state, layout = draft.state, atlas.site_of(draft.state, chart.id).layout
        door = layout.doors.get(self.door)
        if draft.seat.is_space_man and door is None:
            raise Unknown("There is no door on this map by that id.")
        if door and draft.seat.is_space_man and self.who is None:
            return door, None
        own = (
            [draft.mine(self.who)]
            if self.who
            else [state.cast[who] for who in atlas.eyes_of(state, draft.seat)]
        )
        at_it = [each for each in own if door and _within_reach(state, each, chart, door)]
        if not at_it:
            # The same for a door that isn't there, so that none is found by guessing.
            draft.object_to(f"That door is out of reach. Move within {REACH_METRES} m of it first.")
        actor = min(at_it or own, key=lambda each: gear.hands_tied(state, each) is not None)
        draft.object_to(gear.hands_tied(state, actor))
        assert door is not None
        return door, actor


def _within_reach(state: State, actor: Actor, chart: Map, door: Wall) -> bool:
    token = state.of(Token).get(actor.id)
    if token is None or token.map != chart.id:
        return False
    layout = atlas.site_of(state, chart.id).layout
    nearest = dict(layout.within(token.at, REACH_METRES)).get(door)
    if nearest is None:
        return False
    handle = along(nearest, door.centre, min(0.15, dist(nearest, door.centre)))
    return layout.unobstructed(token.at, along(handle, token.at, 0.02), atlas.opened(state, chart.id))


class PingMap(Command):
    """Points at a spot, for everyone who has the map."""

    undoable = False

    do: Literal["ping"]
    map: Id
    at: Spot

    def carry_out(self, draft: Draft) -> None:
        chart = atlas.find_map(draft.state, draft.seat, self.map)
        draft.put(Ping(id=draft.seat.id, map=chart.id, at=self.at, when=draft.now))


COMMANDS = (Place, Walk, UseDoor, PingMap)
