"""Ground that has been explored or hidden, kept in square patches so that a step changes little of it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import floor

import shapely
from shapely.geometry.base import BaseGeometry

from drifting.maps.plan import Point
from drifting.maps.segments import Floats

Area = BaseGeometry
Ring = list[Point]

PATCH_METRES = 32
WALL_DEPTH = 0.04  # sight is taken this far into a wall, so that the wall lies within what is explored
_GRID = 0.01
_NEWS = 0.02  # square metres: less than this is rounding error, and not a discovery
NOWHERE: Area = shapely.Polygon()


def area_of(outline: Sequence[Point] | Floats) -> Area:
    """The ground inside an outline, even one that crosses itself."""
    if len(outline) < 3:
        return NOWHERE
    polygon = shapely.Polygon(outline)
    return (
        polygon if polygon.is_valid else shapely.make_valid(polygon, method="structure", keep_collapsed=False)
    )


def with_its_walls(outline: Floats) -> Area:
    return area_of(outline).buffer(WALL_DEPTH, join_style="mitre", mitre_limit=1.5).simplify(_GRID / 2)


def squares(bounds: tuple[float, float, float, float]) -> Iterator[tuple[str, Point]]:
    """The name and the top left corner of each patch that a box touches."""
    left, top, right, bottom = (max(0, floor(each / PATCH_METRES)) for each in bounds)
    for column in range(left, right + 1):
        for row in range(top, bottom + 1):
            yield f"{column},{row}", (column * PATCH_METRES, row * PATCH_METRES)


def patches(area: Area) -> Iterator[tuple[str, Area]]:
    """The part of an area in each patch, with the patch's name."""
    for name, (x, y) in () if area.is_empty else squares(area.bounds):
        part = _surfaces(area.intersection(shapely.box(x, y, x + PATCH_METRES, y + PATCH_METRES)))
        if part.area > _NEWS:
            yield name, part


@lru_cache(4096)
def loaded(text: str) -> Area:
    """An area is stored as well-known text, and nowhere as no text."""
    area = shapely.from_wkt(text) if text else NOWHERE
    shapely.prepare(area)
    return area


def grown(text: str, more: Area) -> str:
    area = loaded(text)
    if area.covers(more):
        return text
    return _stored(text, shapely.union(area, more, grid_size=_GRID))


def shrunk(text: str, less: Area) -> str:
    return _stored(text, shapely.difference(loaded(text), less, grid_size=_GRID))


def _stored(before: str, area: Area) -> str:
    area = _surfaces(area)
    if area.is_empty:
        return ""
    if abs(area.area - loaded(before).area) < _NEWS:
        return before
    return shapely.to_wkt(area.simplify(_GRID / 2), rounding_precision=2)


@lru_cache(1024)
def joined(texts: frozenset[str]) -> Area:
    area = shapely.union_all([loaded(each) for each in sorted(texts)]) if texts else NOWHERE
    shapely.prepare(area)
    return area


def _surfaces(area: Area) -> Area:
    """Without the stray lines and points that cutting leaves."""
    if isinstance(area, shapely.Polygon | shapely.MultiPolygon):
        return area
    parts = shapely.get_parts(shapely.get_parts(area))
    return shapely.MultiPolygon([each for each in parts if isinstance(each, shapely.Polygon)])


def rings(area: Area) -> list[Ring]:
    """Every outline and hole, to be filled by the even-odd rule."""
    found = shapely.get_rings(shapely.get_parts(_surfaces(area)))
    return [shapely.get_coordinates(each)[:-1].round(2).tolist() for each in found]
