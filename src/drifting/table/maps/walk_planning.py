"""A walk, planned on what the seat knows so that its shape gives nothing away."""

from itertools import pairwise
from math import dist
from typing import NamedTuple

import shapely

from drifting.maps.areas import Area, prepared
from drifting.maps.paths import Terrain
from drifting.maps.plan import Point
from drifting.table.core import sight
from drifting.table.core.places import Map, Token
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.maps import known_ground, lookups

_MARGIN = 16  # how far from a walk a player's knowledge is gathered


class Route(NamedTuple):
    path: list[Point]
    terrain: Terrain
    problem: str | None = None


def plan(state: State, seat: Seat, token: Token, stops: list[Point]) -> Route:
    """The path through the stops. Where there is none, a straight line and the reason."""
    chart = state.of(Map)[token.map]
    geometry, opened = lookups.geometry_of(state, chart.id), lookups.opened_as_known(state, seat, chart)
    layout, straight = geometry.layout, [token.at, *map(geometry.layout.off_the_edge, stops)]
    known = None
    if not _plain_to_see(state, chart, token, straight):
        known = _known_round(state, seat, chart, straight)
    terrain = geometry.terrain(known)
    if known is not None and not shapely.contains_xy(prepared(known), straight[1:]).all():
        return Route(straight, terrain, "That spot hasn't been explored. Move to where you can see it first.")
    # A wall may have been drawn over where they stand.
    path = [layout.clear_of_walls(token.at) if layout.within(token.at, 1e-6) else token.at]
    for stop in map(layout.clear_of_walls, stops):
        leg = geometry.path(opened, path[-1], stop, known)
        if leg is None:
            return Route(
                straight, terrain, "No way there is open. Look for a shut door, or go in shorter stages."
            )
        path += leg[1:]
    return Route(path, terrain)


def _known_round(state: State, seat: Seat, chart: Map, points: list[Point]) -> Area | None:
    xs, ys = zip(*points, strict=True)
    window = min(xs) - _MARGIN, min(ys) - _MARGIN, max(xs) + _MARGIN, max(ys) + _MARGIN
    return known_ground.known_near(state, seat, chart, window)


def _plain_to_see(state: State, chart: Map, token: Token, straight: list[Point]) -> bool:
    """Most walks are one straight line over level ground in full view, and need no search."""
    geometry, cover = lookups.geometry_of(state, chart.id), lookups.cover_on(state, chart.id)
    if (
        len(straight) > 2
        or geometry.slow_ground
        or cover.hidden
        or not sight.is_conscious(state.cast[token.id])
    ):
        return False
    return geometry.layout.unobstructed(token.at, straight[1], lookups.opened(state, chart.id))


def as_far_as_it_goes(state: State, token: Token, path: list[Point]) -> list[Point]:
    """A door that was open when last seen may have been shut since."""
    layout, opened = lookups.geometry_of(state, token.map).layout, lookups.opened(state, token.map)
    for walked, (start, end) in enumerate(pairwise(path), start=1):
        if not layout.unobstructed(start, end, opened):
            return [*path[:walked], layout.slide(start, end, opened)[0]]
    return path


def vantage_points(path: list[Point]) -> list[Point]:
    """A few of the places on the way from which a walker looks round."""
    bends = [each for before, each in pairwise(path[:-1]) if dist(before, each) > 1]
    return bends[:: len(bends) // 4 + 1]
