"""Look-ups in a table's maps that need no geometry."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import blake2s
from typing import TYPE_CHECKING

from drifting.maps.plan import Room
from drifting.rules.input_model import name_key
from drifting.table.core.places import Map, Token
from drifting.table.core.records import Actor, Seat
from drifting.table.core.refusal import Unknown
from drifting.table.core.sight import has_eyes, is_conscious, is_crew_in_view, is_left_to, living_else_all
from drifting.table.core.state import State
from drifting.table.maps.memo import remembered
from drifting.table.maps.records import Cover, Doors, DoorsSeen, Floor

if TYPE_CHECKING:
    from drifting.table.maps.geometry import Geometry


def digest(*contents: object) -> str:
    return blake2s(repr(contents).encode(), digest_size=8).hexdigest()


def geometry_of(state: State, map_id: str) -> "Geometry":
    from drifting.table.maps import geometry

    return geometry.of(state, state.of(Map)[map_id])


def sees_on(state: State, actor: Actor, chart: Map) -> bool:
    """Whether what they see on this map is shown to their player. With fog off, even the dead see."""
    return has_eyes(state, actor) and (is_conscious(actor) or not chart.fog)


def eyes_of(state: State, seat: Seat) -> list[str]:
    """The characters whose knowledge a seat shares, conscious or not. The television has all the crew's."""
    if seat.role == "player":
        return [
            actor.id for actor in state.cast.values() if actor.owner == seat.id or is_left_to(seat, actor)
        ]
    return [actor.id for actor in state.cast.values() if is_crew_in_view(state, actor)]


def maps_for(state: State, seat: Seat) -> list[Map]:
    """A player knows of a map while they have a character on it."""
    maps = sorted(state.of(Map).values(), key=lambda each: each.made)
    if seat.is_space_man:
        return maps
    tokens = state.of(Token)
    occupied = {tokens[who].map for who in living_else_all(state, eyes_of(state, seat)) if who in tokens}
    return [each for each in maps if each.id in occupied]


def find_map(state: State, seat: Seat, map_id: str) -> Map:
    for each in maps_for(state, seat):
        if each.id == map_id:
            return each
    raise Unknown("There is no map here by that id.")


def rooms_on(state: State, map_id: str) -> list[Room]:
    """Without the corridors. Only a generated map has any."""
    floor = state.of(Floor).get(map_id)
    return [each for each in floor.rooms if each.kind == "room"] if floor else []


def find_room(state: State, chart: Map, called: str) -> Room:
    """By its id, or else by its name. A corridor or an airlock will do."""
    floor = state.of(Floor).get(chart.id)
    rooms = floor.rooms if floor else ()
    named = (each for each in rooms if name_key(each.name) == name_key(called))
    if room := next((each for each in rooms if each.id == called), None) or next(named, None):
        return room
    raise Unknown(f"room: {chart.name} has no room called '{called}'.")


def lookouts(state: State, chart: Map) -> list[str]:
    """Those on a map whose sight counts."""
    tokens = state.of(Token).values()
    return [each.id for each in tokens if each.map == chart.id and sees_on(state, state.cast[each.id], chart)]


def doors_on(state: State, map_id: str) -> Doors:
    return state.of(Doors).get(map_id) or Doors(id=map_id)


def cover_on(state: State, map_id: str) -> Cover:
    return state.of(Cover).get(map_id) or Cover(id=map_id)


def open_among(swings: Mapping[str, int]) -> frozenset[str]:
    return frozenset(door for door, count in swings.items() if count % 2)


def opened(state: State, map_id: str) -> frozenset[str]:
    doors = state.of(Doors).get(map_id)
    return _opened(doors) if doors else frozenset()


@remembered(200)
def _opened(doors: Doors) -> frozenset[str]:
    return open_among(doors.swings)


def swung(doors: Doors, door: str, to_open: bool) -> Doors:
    count = doors.swings.get(door, 0)
    return doors if count % 2 == to_open else replace(doors, swings={**doors.swings, door: count + 1})


def unfogged(seat: Seat, chart: Map) -> bool:
    return seat.is_space_man or not chart.fog


def opened_as_known(state: State, seat: Seat, chart: Map) -> frozenset[str]:
    """The doors that were open when this seat last saw them."""
    if unfogged(seat, chart):
        return opened(state, chart.id)
    memories = (state.of(DoorsSeen).get(f"{chart.id}/{who}") for who in eyes_of(state, seat))
    return _last_seen_open(*filter(None, memories))


@remembered(200)
def _last_seen_open(*memories: DoorsSeen) -> frozenset[str]:
    latest: dict[str, int] = {}
    for seen in memories:
        latest.update({door: count for door, count in seen.swings.items() if count > latest.get(door, 0)})
    return open_among(latest)
