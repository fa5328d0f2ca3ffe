"""Distance, reach, sight and being pushed, for tokens on a map. `combat/positions.py` calls these."""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, dist, sin, tau

from drifting.maps.plan import Point, Room
from drifting.maps.walls import Wall, along
from drifting.rules.movement import REACH_METRES
from drifting.rules.rolls import FACES
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Token, WeaponSpot
from drifting.table.core.state import State
from drifting.table.maps import lookups
from drifting.table.maps.records import Floor

Thing = Token | WeaponSpot

SPACING = 1.1  # between tokens that are put down together
ROOMY_SPACING = 1.9  # where no point is named: still in reach, and apart when a whole ship is in view
_CLEAR_OF_THE_NAME = 0.9  # which is painted across the middle of a room
_ROUNDING = 0.015  # places are kept to the centimetre


def metres(one: Thing, other: Thing) -> float | None:
    return dist(one.at, other.at) if one.map == other.map else None


def in_reach(state: State, one: Thing, other: Thing) -> bool:
    """D6: 2 m or less, with nothing in between."""
    if one.map != other.map or not close_enough(one.at, other.at):
        return False
    return lookups.geometry_of(state, one.map).layout.unobstructed(
        one.at, other.at, lookups.opened(state, one.map)
    )


def close_enough(one: Point, other: Point) -> bool:
    return dist(one, other) <= REACH_METRES + _ROUNDING


def in_sight(state: State, one: Token, other: Token) -> bool:
    layout = lookups.geometry_of(state, one.map).layout
    return one.map == other.map and layout.in_sight(one.at, other.at, lookups.opened(state, one.map))


def room_of(state: State, token: Token) -> Room | None:
    from shapely import Polygon, intersects_xy

    rooms = lookups.rooms_on(state, token.map)
    return next((each for each in rooms if intersects_xy(Polygon(each.polygon), *token.at)), None)


def ledge_beside(state: State, token: Token) -> tuple[Wall, Point] | None:
    """The nearest ledge that they stand above and within reach of, and the point at its brink."""
    layout, opened = lookups.geometry_of(state, token.map).layout, lookups.opened(state, token.map)
    for each, brink in layout.within(token.at, REACH_METRES):
        if each.overlooked_from(token.at) and layout.unobstructed(
            token.at, along(brink, token.at, 0.06), opened
        ):
            return each, brink
    return None


def go_over(draft: Draft, token: Token) -> None:
    if found := ledge_beside(draft.state, token):
        ledge, brink = found
        # Aimed a little towards the ledge's middle, in case its nearest point is an end that meets a wall.
        brink = along(brink, ledge.centre, min(0.1, dist(brink, ledge.centre)))
        below = brink[0] - (ledge.y2 - ledge.y1), brink[1] + (ledge.x2 - ledge.x1)
        landing, _ = _slid(draft.state, token.map, along(brink, below, 0.06), along(brink, below, 0.6))
        draft.put(replace(token, at=landing))


def push_back(draft: Draft, token: Token, shover: Token, metres: float) -> float | None:
    """A wall stops them. So does a ledge, and then the drop is given."""
    if token.map != shover.map:
        return None
    behind = shover.at if shover.at != token.at else (token.at[0] - 1, token.at[1])
    stop, obstacle = _slid(draft.state, token.map, token.at, along(token.at, behind, -metres))
    draft.put(replace(token, at=stop))
    return obstacle.drop if obstacle and obstacle.overlooked_from(token.at) else None


def land_weapon(draft: Draft, item: str, token: Token, metres: float) -> None:
    """A7: a d20 picks the direction."""
    heading = tau * draft.die()[0] / len(FACES) if metres else 0
    aim = token.at[0] + metres * cos(heading), token.at[1] + metres * sin(heading)
    draft.put(WeaponSpot(id=item, map=token.map, at=_slid(draft.state, token.map, token.at, aim)[0]))


def put_down(
    draft: Draft, who: str, chart: Map, at: Point | None, exactly: bool = False, room: Room | None = None
) -> None:
    """At a point, or else in `room` or the first, and beside anybody already there unless `exactly`."""
    state = draft.state
    layout, floor = lookups.geometry_of(state, chart.id).layout, state.of(Floor).get(chart.id)
    spot = middle = layout.clear_of_walls(
        at or ((room or floor.rooms[0]).centre if floor else (chart.width / 2, chart.height / 2))
    )
    if not exactly:
        taken = [each.at for each in state.of(Token).values() if each.map == chart.id and each.id != who]
        free = (
            each
            for gap in ((SPACING, SPACING / 2) if at else (ROOMY_SPACING, SPACING))
            for each in _spiral(middle, gap)
            if all(dist(each, other) > 0.9 * gap for other in taken)
            and (at or not floor or abs(each[1] - middle[1]) > _CLEAR_OF_THE_NAME)
        )
        same_room = (each for each in free if layout.unobstructed(middle, each, frozenset()))
        spot = layout.clear_of_walls(next(same_room, middle))
    before = state.of(Token).get(who)
    draft.put(Token(id=who, map=chart.id, at=spot, airless=bool(before and before.airless)))


def _spiral(middle: Point, gap: float) -> Iterator[Point]:
    yield middle
    for ring in range(1, 6):
        for step in range(6 * ring):
            turn = tau * step / (6 * ring)
            yield middle[0] + gap * ring * cos(turn), middle[1] + gap * ring * sin(turn)


def _slid(state: State, map_id: str, start: Point, aim: Point) -> tuple[Point, Wall | None]:
    return lookups.geometry_of(state, map_id).layout.slide(start, aim, lookups.opened(state, map_id))
