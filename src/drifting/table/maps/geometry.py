"""A map's geometry, built once for each revision and shared by every state that has it."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial, wraps
from threading import RLock
from typing import Any, Concatenate, ParamSpec, TypeVar

from drifting.maps.air import Air
from drifting.maps.areas import WALL_DEPTH, Area, area_of
from drifting.maps.entrance import entrance
from drifting.maps.layout import Layout
from drifting.maps.paths import Terrain, find_path
from drifting.maps.plan import Point
from drifting.maps.walls import MOST_WALLS, Wall
from drifting.rules.movement import TERRAIN_COST
from drifting.table.core.places import Map
from drifting.table.core.state import State
from drifting.table.maps.records import Floor, SlowGround, WallBatch
from drifting.table.maps.shapes import FloorKind

P = ParamSpec("P")
T = TypeVar("T")

_MOST_KEPT = 200
_MOST_WALLS_KEPT = 3 * MOST_WALLS
_kept: dict[tuple[str, str], "Geometry"] = {}
_in_use = RLock()


def one_at_a_time(function: Callable[P, T]) -> Callable[P, T]:
    """Shapely's prepared shapes are kept in caches, and two threads must not use one at once."""

    @wraps(function)
    def in_turn(*args: P.args, **kwargs: P.kwargs) -> T:
        with _in_use:
            return function(*args, **kwargs)

    return in_turn


class Geometry:
    def __init__(self, state: State, chart: Map, earlier: "Geometry | None") -> None:
        walls = (wall for each in state.of(WallBatch).values() if each.map == chart.id for wall in each.walls)
        self.layout: Layout = (
            Layout(chart.width, chart.height, sorted(walls), earlier.layout)
            if earlier
            else layout_of(chart.width, chart.height, walls)
        )
        self.floor = state.of(Floor).get(chart.id)
        self.slow_ground = [each for _, each in sorted(state.of(SlowGround).items()) if each.map == chart.id]
        self.caches: dict[object, Callable[..., Any]] = {}
        self.air = lru_cache(2)(lambda in_space: Air(self.layout, in_space))
        self.entrance = lru_cache(2)(self._entrance)
        self.terrain = lru_cache(8)(self._terrain)
        # A walk follows its preview, whose search was made off the event loop.
        self.path = lru_cache(16)(partial(find_path, self.layout))

    def _terrain(self, known: Area | None = None) -> Terrain:
        if known is not None and self.slow_ground:
            known = known.buffer(-2 * WALL_DEPTH)  # or a pond would be felt through a wall
        return Terrain([(each.outline, TERRAIN_COST[each.kind]) for each in self.slow_ground], known)

    def _entrance(self, in_space: bool) -> Point | None:
        return entrance(self.layout, self.floor.rooms if self.floor else (), in_space)

    @cached_property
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


def kept_with_geometry(
    size: int,
) -> Callable[[Callable[Concatenate[Geometry, P], T]], Callable[Concatenate[Geometry, P], T]]:
    """Like `lru_cache`, but the geometry holds the cache, so that it never keeps an old geometry alive."""

    def decorate(function: Callable[Concatenate[Geometry, P], T]) -> Callable[Concatenate[Geometry, P], T]:
        @one_at_a_time
        def recall(geometry: Geometry, /, *args: P.args, **kwargs: P.kwargs) -> T:
            if function not in geometry.caches:
                geometry.caches[function] = lru_cache(size)(partial(function, geometry))
            result: T = geometry.caches[function](*args, **kwargs)
            return result

        return recall

    return decorate


def layout_of(width: float, height: float, walls: Iterable[Wall]) -> Layout:
    return _layout(width, height, tuple(sorted(walls)))


_layout = lru_cache(4)(Layout)


@one_at_a_time
def of(state: State, chart: Map) -> Geometry:
    key = chart.id, chart.revision
    if key in _kept:
        _kept[key] = _kept.pop(key)  # the last to be used is the last to go
    else:
        earlier = next((each for (map_id, _), each in reversed(_kept.items()) if map_id == chart.id), None)
        _kept[key] = Geometry(state, chart, earlier)
        while (
            len(_kept) > _MOST_KEPT
            or sum(len(each.layout.walls) for each in _kept.values()) > _MOST_WALLS_KEPT
        ):
            del _kept[next(iter(_kept))]
    return _kept[key]
