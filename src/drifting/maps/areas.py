"""Ground that has been explored or hidden, kept in square patches so that a step changes little of it."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from math import floor

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from drifting.maps.plan import Point
from drifting.maps.segments import Floats

Area = BaseGeometry
Box = tuple[float, float, float, float]  # left, top, right, bottom
Ring = list[Point]

PATCH_METRES = 32
WALL_DEPTH = 0.04  # sight is taken this far into a wall, so that the wall lies within what is explored
_GRID = 0.01
_LEAST_GAIN = 0.05  # square metres: less than this is rounding error, and not a discovery
NOWHERE: Area = shapely.Polygon()


def area_of(outline: Sequence[Point] | Floats) -> Area:
    """The ground inside an outline, even one that crosses itself."""
    if len(outline) < 3:
        return NOWHERE
    return _valid(shapely.Polygon(outline))


def _valid(area: Area) -> Area:
    return area if area.is_valid else shapely.make_valid(area, method="structure", keep_collapsed=False)


def with_its_walls(outline: Floats) -> Area:
    return area_of(outline).buffer(WALL_DEPTH, join_style="mitre", mitre_limit=1.5)


def squares(bounds: Box) -> Iterator[str]:
    """The name of each patch that a box touches."""
    left, top, right, bottom = (max(0, floor(each / PATCH_METRES)) for each in bounds)
    return (f"{column},{row}" for column in range(left, right + 1) for row in range(top, bottom + 1))


def square(name: str) -> Box:
    x, y = (PATCH_METRES * int(each) for each in name.split(","))
    return x, y, x + PATCH_METRES, y + PATCH_METRES


def patches(area: Area) -> Iterator[tuple[str, Area]]:
    """The part of an area in each patch, with the patch's name."""
    for name in () if area.is_empty else squares(area.bounds):
        part = shapely.clip_by_rect(area, *square(name))
        if part.area > _LEAST_GAIN:
            yield name, _surfaces(_valid(part))


@lru_cache(4096)
def loaded(text: str) -> Area:
    """From well-known text (WKT); "" is the empty area. Rounding may have made it cross itself."""
    return _valid(shapely.from_wkt(text)) if text else NOWHERE


def prepared(area: Area) -> Area:
    """A copy that is quick to query. Two threads must not query one prepared shape, so none is shared.

    Shapely's `contains_xy` and `intersects_xy` prepare what they are given, so give them one of these.
    """
    own = copy(area)
    shapely.prepare(own)
    return own


def grown(text: str, more: Area) -> str:
    return _stored(text, loaded(text).union(more))


def shrunk(text: str, less: Area) -> str:
    return _stored(text, loaded(text).difference(less))


def _stored(before: str, area: Area) -> str:
    area = _surfaces(area)
    if area.is_empty:
        return ""
    if abs(area.area - loaded(before).area) < _LEAST_GAIN:
        return before
    return shapely.to_wkt(area.simplify(_GRID, preserve_topology=False), rounding_precision=2)


def joined(texts: frozenset[str]) -> Area:
    return shapely.union_all([loaded(each) for each in sorted(texts)]) if texts else NOWHERE


def _surfaces(area: Area) -> Area:
    """Without the stray lines and points that cutting leaves."""
    if isinstance(area, shapely.Polygon | shapely.MultiPolygon):
        return area
    parts = shapely.get_parts(shapely.get_parts(area))
    return shapely.MultiPolygon([each for each in parts if isinstance(each, shapely.Polygon)])


def stretches(lines: shapely.MultiLineString, area: Area) -> Floats:
    """The parts of some straight lines that lie in an area, without stubs that only poke into its edge."""
    pieces = shapely.get_parts(lines.intersection(area))
    pieces = pieces[shapely.length(pieces) > 2.5 * WALL_DEPTH]
    ends = [shapely.get_coordinates(shapely.get_point(pieces, end)) for end in (0, -1)]
    return np.hstack(ends).round(2)


def rings(area: Area) -> list[Ring]:
    """Every outline and hole, to be filled by the even-odd rule."""
    found = shapely.get_rings(shapely.get_parts(_surfaces(area)))
    corners = shapely.get_coordinates(found).round(2).tolist()
    ends = [0, *shapely.get_num_coordinates(found).cumsum().tolist()]
    return [corners[start : end - 1] for start, end in pairwise(ends)]
