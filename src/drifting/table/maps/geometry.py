"""A map's geometry, built once for each revision and shared by every state that has it.

Several threads may use one at once, so none of its shapes may be prepared: see `areas.prepared`.
"""

from threading import Lock
from weakref import WeakValueDictionary

from drifting.maps.air import Air
from drifting.maps.areas import WALL_DEPTH, Area, area_of
from drifting.maps.caching import cached
from drifting.maps.entrance import entrance
from drifting.maps.layout import Layout, Opened, in_order
from drifting.maps.paths import Terrain, find_path
from drifting.maps.plan import Point
from drifting.maps.walls import MOST_WALLS
from drifting.rules.movement import TERRAIN_COST
from drifting.table.core.places import Map
from drifting.table.core.state import State
from drifting.table.maps.records import Floor, SlowGround, WallBatch
from drifting.table.maps.shapes import FloorKind

_MOST_KEPT = 200
_MOST_REVISIONS_KEPT = 3  # of one map, so that editing it doesn't push out other tables' maps
_MOST_WALLS_KEPT = (_MOST_REVISIONS_KEPT + 2) * MOST_WALLS


class Geometry:
    def __init__(self, state: State, chart: Map, earlier: "Geometry | None") -> None:
        walls = [wall for each in state.of(WallBatch).values() if each.map == chart.id for wall in each.walls]
        self.layout: Layout = Layout(
            chart.width, chart.height, in_order(walls), earlier.layout if earlier else None
        )
        self.floor = state.of(Floor).get(chart.id)
        self.slow_ground = [each for _, each in sorted(state.of(SlowGround).items()) if each.map == chart.id]

    @cached(2)
    def air(self, in_space: bool) -> Air:
        return Air(self.layout, in_space)

    @cached(8)
    def terrain(self, known: Area | None = None) -> Terrain:
        if known is not None and self.slow_ground:
            known = known.buffer(-2 * WALL_DEPTH)  # or a pond would be felt through a wall
        return Terrain([(each.outline, TERRAIN_COST[each.kind]) for each in self.slow_ground], known)

    @cached(16)
    def path(self, opened: Opened, start: Point, end: Point, known: Area | None) -> list[Point] | None:
        """Kept, as a walk usually follows its preview."""
        return find_path(self.layout, opened, start, end, self.terrain(known), known)

    @cached(2)
    def entrance(self, in_space: bool) -> Point | None:
        return entrance(self.layout, self.floor.rooms if self.floor else (), in_space)

    @cached(1)
    def layers(self) -> list[tuple[FloorKind, Area]]:
        """A generated map's shapes, from the bottom up."""
        if not self.floor:
            return []
        return [
            *((each.kind, area_of(each.polygon)) for each in self.floor.trim),
            ("hull", area_of(self.floor.hull)),
            *((each.kind, area_of(each.polygon)) for each in self.floor.rooms),
            *(("fitting", area_of(each)) for each in self.floor.fittings),
        ]


_kept: dict[tuple[str, str], Geometry] = {}  # by map and revision, with the last to be used at the end
_changing_kept = Lock()
_building: WeakValueDictionary[str, Lock] = WeakValueDictionary()  # by map


def of(state: State, chart: Map) -> Geometry:
    """Only those who want the same map wait while it is built."""
    key = chart.id, chart.revision
    with _changing_kept:
        if key in _kept:
            return _kept.setdefault(key, _kept.pop(key))
        building = _building.setdefault(chart.id, Lock())
    with building:
        with _changing_kept:
            revisions = {other: each for other, each in _kept.items() if other[0] == chart.id}
        latest = next(reversed(revisions.values()), None)
        geometry = revisions.get(key) or Geometry(state, chart, latest)
        with _changing_kept:
            _keep(key, geometry)
        return geometry


def _keep(key: tuple[str, str], geometry: Geometry) -> None:
    _kept[key] = geometry
    for old in [each for each in _kept if each[0] == key[0]][:-_MOST_REVISIONS_KEPT]:
        del _kept[old]
    while (
        len(_kept) > _MOST_KEPT or sum(len(each.layout.walls) for each in _kept.values()) > _MOST_WALLS_KEPT
    ):
        del _kept[next(iter(_kept))]
