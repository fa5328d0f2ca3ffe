"""The walls, floor and picture that a seat may know: all of them, or just what it has explored."""

from functools import lru_cache

import shapely

from drifting.maps import areas
from drifting.maps.areas import Area
from drifting.maps.plan import Point
from drifting.maps.tiling import TILE
from drifting.table.mapping import atlas, fog
from drifting.table.mapping.records import Map, Token
from drifting.table.mapping.shapes import GroundPatch, LabelView, Rings, WallView
from drifting.table.mapping.site import Site, one_at_a_time
from drifting.table.records import Seat
from drifting.table.state import State

WHOLE_MAP = "all"
_STUB = 2.5 * areas.WALL_DEPTH  # all that shows of a wall which meets the far side of a seen one


def versions(state: State, seat: Seat, chart: Map) -> dict[str, str]:
    """A fogged patch's version is a digest of its contents, so it doesn't betray an edit out of sight."""
    if atlas.unfogged(seat, chart):
        return {WHOLE_MAP: chart.revision}
    return {name: patch["version"] for name, patch in patches(state, seat, chart).items()}


@one_at_a_time
def patches(state: State, seat: Seat, chart: Map) -> dict[str, GroundPatch]:
    site = atlas.site_of(state, chart.id)
    if atlas.unfogged(seat, chart):
        return {WHOLE_MAP: _whole(site, chart.revision)}
    hidden = atlas.cover_on(state, chart.id).hidden
    explored = fog.explored_by(state, chart.id, atlas.eyes_of(state, seat))
    return {name: patch for name, texts in explored.items() if (patch := _clipped(site, texts, hidden))}


@one_at_a_time
def known_near(
    state: State, seat: Seat, chart: Map, window: tuple[float, float, float, float]
) -> Area | None:
    """What a seat knows of the patches that touch a window; None is everything."""
    if atlas.unfogged(seat, chart):
        return None
    names = {name for name, _ in areas.squares(window)}
    explored = fog.explored_by(state, chart.id, atlas.eyes_of(state, seat))
    texts = frozenset(text for name in names & explored.keys() for text in explored[name])
    return _seamless(texts, atlas.cover_on(state, chart.id).hidden)


@one_at_a_time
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


@one_at_a_time
def sights(state: State, seat: Seat, chart: Map) -> list[Area]:
    """What each of a seat's characters sees now, and what the Space Man lets them watch."""
    site, cover, opened = (
        atlas.site_of(state, chart.id),
        atlas.cover_on(state, chart.id),
        atlas.opened(state, chart.id),
    )
    tokens = [state.of(Token).get(who) for who in atlas.eyes_of(state, seat)]
    found = [_sight(site, each.at, opened, cover.hidden) for each in tokens if each and each.map == chart.id]
    return [*found, areas.loaded(cover.watched)] if cover.watched else found


@one_at_a_time
def vacuum(state: State, chart: Map) -> Area:
    site, opened = atlas.site_of(state, chart.id), atlas.opened(state, chart.id)
    doors = site.layout.doors
    if chart.in_space or any(doors[each].kind == "airlock" for each in opened if each in doors):
        return site.air(chart.in_space).vacuum(opened)
    return areas.NOWHERE


@one_at_a_time
def in_vacuum(state: State, chart: Map, points: list[Point]) -> list[bool]:
    return shapely.contains_xy(vacuum(state, chart), points).tolist() if points else []


@lru_cache(256)
def drawn(area: Area) -> Rings:
    return areas.rings(area)


@lru_cache(64)
def overlap(area: Area, views: tuple[Area, ...]) -> Rings:
    # Both end at the walls, so vacuum behind a wall would show as a sliver along it.
    seen = area.intersection(shapely.union_all(views))
    return areas.rings(seen.buffer(-0.03, join_style="mitre").buffer(0.03, join_style="mitre"))


@lru_cache(256)
def _sight(site: Site, eye: Point, opened: frozenset[str], hidden: str) -> Area:
    return _without(areas.area_of(site.layout.sight(eye, opened).outline), hidden)


@lru_cache(32)
def _seamless(texts: frozenset[str], hidden: str) -> Area:
    area = _without(areas.joined(texts).buffer(0.01, join_style="bevel"), hidden)
    shapely.prepare(area)
    return area


def _without(area: Area, hidden: str) -> Area:
    return area.difference(areas.loaded(hidden)) if hidden else area


@lru_cache(4)
def _whole(site: Site, version: str) -> GroundPatch:
    layout = site.layout
    return GroundPatch(
        version=version,
        bounds=(0, 0, layout.width, layout.height),
        explored=areas.rings(shapely.box(0, 0, layout.width, layout.height)),
        floor=[{"kind": kind, "rings": areas.rings(shape)} for kind, shape in site.layers],
        labels=_labels(site),
        terrain=[
            {"id": each.id, "kind": each.kind, "rings": [list(each.outline)]} for each in site.slow_ground
        ],
        walls=[
            {"id": each.id, "kind": each.kind, "line": each[1:5], "drop": each.drop} for each in layout.walls
        ],
    )


@lru_cache(2048)
def _clipped(site: Site, texts: frozenset[str], hidden: str) -> GroundPatch | None:
    known = _without(areas.joined(texts), hidden)
    if known.is_empty:
        return None
    # Without the depth taken into walls, or the floor of the next room would show.
    inside = known if not site.layers and not site.slow_ground else known.buffer(-2 * areas.WALL_DEPTH)

    def part(shape: Area) -> Rings:
        return areas.rings(shape.intersection(known)) if shape.intersects(inside) else []

    patch = GroundPatch(
        version="",
        bounds=known.bounds,
        explored=areas.rings(known),
        floor=[{"kind": kind, "rings": rings} for kind, shape in site.layers if (rings := part(shape))],
        labels=[each for each in _labels(site) if shapely.intersects_xy(known, *each["at"])],
        terrain=[
            {"id": None, "kind": each.kind, "rings": rings}
            for each in site.slow_ground
            if (rings := part(areas.area_of(each.outline)))
        ],
        walls=_walls_in(site, known),
    )
    patch["version"] = atlas.digest(patch)
    return patch


def _labels(site: Site) -> list[LabelView]:
    rooms = site.floor.rooms if site.floor else ()
    return [
        {"name": each.name, "at": each.centre, "room": each.label} for each in rooms if each.kind == "room"
    ]


def _walls_in(site: Site, known: Area) -> list[WallView]:
    """A door comes whole, so that it can be tapped. Of any other wall, only the stretch that was seen."""
    tree = site.layout.tree
    rows = tree.query(known, "intersects")
    lines = tree.geometries[rows]
    shapely.prepare(known)
    cut, pieces = ~shapely.covers(known, lines), lines.copy()
    pieces[cut] = shapely.intersection(lines[cut], known)
    pieces, source = shapely.get_parts(pieces, return_index=True)
    kept = ~cut[source] | (shapely.length(pieces) > _STUB)
    ends = (
        shapely.get_coordinates([shapely.get_point(pieces[kept], n) for n in (0, -1)])
        .round(2)
        .reshape(2, -1, 2)
    )
    found: list[WallView] = []
    for row, (x1, y1), (x2, y2) in zip(rows[source[kept]].tolist(), *ends.tolist(), strict=True):
        each = site.layout.walls[row]
        line = each[1:5] if each.opens else (x1, y1, x2, y2)
        found.append(
            {"id": each.id if each.opens else None, "kind": each.kind, "line": line, "drop": each.drop}
        )
    return sorted(found, key=lambda each: each["line"])
