"""The walls, floor and picture that a seat may know: all of them, or just what it has explored."""

from collections.abc import Collection
from functools import lru_cache

import shapely

from drifting.maps import areas
from drifting.maps.areas import Area
from drifting.maps.caching import cached
from drifting.maps.plan import Point
from drifting.maps.tiling import TILE
from drifting.maps.walls import Wall, WallKind
from drifting.table.core.places import Map, Token
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.maps import fog, lookups
from drifting.table.maps.geometry import Geometry
from drifting.table.maps.memo import remembered
from drifting.table.maps.records import EVERYONE, Explored
from drifting.table.maps.shapes import GroundPatch, LabelView, Rings, WallView

WHOLE_MAP = "all"


def versions(state: State, seat: Seat, chart: Map) -> dict[str, str]:
    if lookups.unfogged(seat, chart):
        return {WHOLE_MAP: chart.revision}
    hidden = lookups.cover_on(state, chart.id).hidden
    explored = fog.explored_by(state, chart.id, lookups.eyes_of(state, seat))
    return {name: _version(hidden, *records) for name, records in sorted(explored.items())}


def patches(
    state: State, seat: Seat, chart: Map, wanted: Collection[str] | None = None
) -> dict[str, GroundPatch]:
    geometry = lookups.geometry_of(state, chart.id)
    if lookups.unfogged(seat, chart):
        return {WHOLE_MAP: _whole(geometry, chart.revision)}
    hidden = lookups.cover_on(state, chart.id).hidden
    explored = fog.explored_by(state, chart.id, lookups.eyes_of(state, seat))
    return {
        name: _clipped(geometry, name, version, frozenset(each.area for each in explored[name]), hidden)
        for name, version in versions(state, seat, chart).items()
        if wanted is None or name in wanted
    }


@remembered(4000)
def _version(hidden: str, *records: Explored) -> str:
    """It changes only with what the seat may know, so it betrays no edit out of sight."""
    overlaps = hidden and any(areas.loaded(hidden).intersects(areas.loaded(each.area)) for each in records)
    return lookups.digest(sorted((each.area, each.revision) for each in records), hidden if overlaps else "")


def known_near(state: State, seat: Seat, chart: Map, window: areas.Box) -> Area | None:
    """What a seat knows of the patches that touch a window; None is everything."""
    if lookups.unfogged(seat, chart):
        return None
    names = set(areas.squares(window))
    explored = fog.explored_by(state, chart.id, lookups.eyes_of(state, seat))
    texts = frozenset(each.area for name in names & explored.keys() for each in explored[name])
    return _seamless(texts, lookups.cover_on(state, chart.id).hidden)


def has_explored(state: State, seat: Seat, chart: Map, at: Point) -> bool:
    """Whether its characters have explored a spot, or been shown it, and it isn't hidden by hand."""
    spot, [patch] = shapely.Point(at), areas.squares((*at, *at))
    if areas.loaded(lookups.cover_on(state, chart.id).hidden).intersects(spot):
        return False
    records = (
        state.of(Explored).get(f"{chart.id}/{who}/{patch}")
        for who in (EVERYONE, *lookups.eyes_of(state, seat))
    )
    return any(areas.loaded(each.area).intersects(spot) for each in records if each)


def explored_in_tile(state: State, seat: Seat, chart: Map, level: int, column: int, row: int) -> Rings:
    """In the tile's own pixels."""
    assert chart.picture is not None
    span = TILE << level
    across, down = span * chart.width / chart.picture.width, span * chart.height / chart.picture.height
    window = column * across, row * down, (column + 1) * across, (row + 1) * down
    known = known_near(state, seat, chart, window)
    assert known is not None
    part = known.intersection(shapely.box(*window).buffer(across / 100, join_style="mitre"))
    return areas.rings(shapely.transform(part, lambda xy: (xy - window[:2]) * (TILE / across, TILE / down)))


def sights(state: State, seat: Seat, chart: Map) -> list[Area]:
    """What each of a seat's characters sees now, and what the Space Man lets them watch."""
    geometry, cover, opened = (
        lookups.geometry_of(state, chart.id),
        lookups.cover_on(state, chart.id),
        lookups.opened(state, chart.id),
    )
    tokens, looking = state.of(Token), set(lookups.lookouts(state, chart))
    eyes = [tokens[who].at for who in lookups.eyes_of(state, seat) if who in looking]
    found = [_sight(geometry, eye, opened, cover.hidden) for eye in eyes]
    return [*found, areas.loaded(cover.watched)] if found and cover.watched else found


def vacuum(state: State, chart: Map) -> Area:
    geometry, opened = lookups.geometry_of(state, chart.id), lookups.opened(state, chart.id)
    if chart.in_space or not opened.isdisjoint(geometry.layout.airlocks):
        return geometry.air(chart.in_space).vacuum(opened)
    return areas.NOWHERE


def in_vacuum(state: State, chart: Map, points: list[Point]) -> list[bool]:
    return shapely.contains_xy(areas.prepared(vacuum(state, chart)), points).tolist() if points else []


@lru_cache(256)
def drawn(area: Area) -> Rings:
    return areas.rings(area)


@lru_cache(64)
def overlap(area: Area, views: tuple[Area, ...]) -> Rings:
    # Both end at the walls, so vacuum behind a wall would show as a sliver along it.
    seen = area.intersection(shapely.union_all(views))
    return areas.rings(seen.buffer(-0.03, join_style="mitre").buffer(0.03, join_style="mitre"))


@cached(64)
def _sight(geometry: Geometry, eye: Point, opened: frozenset[str], hidden: str) -> Area:
    return _without(areas.area_of(geometry.layout.sight(eye, opened).outline), hidden)


@lru_cache(32)
def _seamless(texts: frozenset[str], hidden: str) -> Area:
    return _without(areas.joined(texts).buffer(0.01, join_style="bevel"), hidden)


def _without(area: Area, hidden: str) -> Area:
    return area.difference(areas.loaded(hidden)) if hidden else area


@cached(1)
def _whole(geometry: Geometry, version: str) -> GroundPatch:
    layout = geometry.layout
    return GroundPatch(
        version=version,
        bounds=(0, 0, layout.width, layout.height),
        explored=areas.rings(shapely.box(0, 0, layout.width, layout.height)),
        floor=[{"kind": kind, "rings": areas.rings(shape)} for kind, shape in geometry.layers()],
        labels=_labels(geometry),
        terrain=[
            {"id": each.id, "kind": each.kind, "rings": [list(each.outline)]} for each in geometry.slow_ground
        ],
        walls=[
            {"id": each.id, "kind": each.kind, "line": each[1:5], "drop": each.drop} for each in layout.walls
        ],
    )


@cached(256)
def _clipped(geometry: Geometry, name: str, version: str, texts: frozenset[str], hidden: str) -> GroundPatch:
    known = areas.prepared(_without(areas.joined(texts), hidden))
    # Sight reaches a little way into walls. Take that off, or the next room's floor would show.
    inside = (
        known if not geometry.layers() and not geometry.slow_ground else known.buffer(-2 * areas.WALL_DEPTH)
    )

    def part(shape: Area) -> Rings:
        return areas.rings(shape.intersection(known)) if shape.intersects(inside) else []

    return GroundPatch(
        version=version,
        bounds=areas.square(name),
        explored=areas.rings(known),
        floor=[{"kind": kind, "rings": rings} for kind, shape in geometry.layers() if (rings := part(shape))],
        labels=[each for each in _labels(geometry) if shapely.intersects_xy(known, *each["at"])],
        terrain=[
            {"id": None, "kind": each.kind, "rings": rings}
            for each in geometry.slow_ground
            if (rings := part(areas.area_of(each.outline)))
        ],
        walls=_walls_in(geometry, known),
    )


def _labels(geometry: Geometry) -> list[LabelView]:
    rooms = geometry.floor.rooms if geometry.floor else ()
    return [
        {"name": each.name, "at": each.centre, "room": each.label} for each in rooms if each.kind == "room"
    ]


def _walls_in(geometry: Geometry, known: Area) -> list[WallView]:
    """A door comes whole, so that it can be tapped. Of any other wall, only the stretch that was seen."""
    layout, found = geometry.layout, list[WallView]()
    rows = layout.tree.query(known, "intersects")
    partly: dict[tuple[WallKind, float], list[Wall]] = {}
    for row, whole in zip(rows.tolist(), shapely.covers(known, layout.tree.geometries[rows]), strict=True):
        each = layout.walls[row]
        if whole or (each.opens and shapely.contains_xy(known, each.marks).any()):
            found.append(
                {
                    "id": each.id if each.opens else None,
                    "kind": each.kind,
                    "line": each[1:5],
                    "drop": each.drop,
                }
            )
        elif not each.opens:
            partly.setdefault((each.kind, each.drop), []).append(each)
    for (kind, drop), walls in partly.items():
        pieces = areas.stretches(shapely.MultiLineString([each.ends for each in walls]), known)
        found += [
            {"id": None, "kind": kind, "line": (a, b, c, d), "drop": drop} for a, b, c, d in pieces.tolist()
        ]
    return sorted(found, key=lambda each: each["line"])
