"""Where the air has gone: the sealed spaces of a map, and the doors between them."""

import numpy as np
import shapely

from drifting.maps.areas import NOWHERE, Area
from drifting.maps.caching import cached
from drifting.maps.gaps import HAIRLINE
from drifting.maps.layout import Layout, Opened
from drifting.maps.segments import as_lines

_OVERLAP = 0.004  # each wall is drawn out at both ends, so that rounding never opens a joint


class Air:
    """In space, the outside is whatever reaches the map's edge where no wall runs along it."""

    def __init__(self, layout: Layout, in_space: bool) -> None:
        segments = layout.segments[layout.airtight]
        run = segments[:, 2:] - segments[:, :2]
        run *= _OVERLAP / np.hypot(*run.T)[:, None]
        noded = shapely.union_all(as_lines(segments + np.hstack([-run, run])), grid_size=0.001)
        spaces = shapely.get_parts(shapely.polygonize(shapely.get_parts(noded)))
        self._spaces = spaces[shapely.area(spaces) > 0.001]
        tree = shapely.STRtree(self._spaces)
        self._beside = {
            door: set(tree.query(shapely.Point(each.centre), "dwithin", distance=0.01).tolist())
            for door, each in layout.doors.items()
        }
        self._outside: set[int] = set()
        self._outer_doors = layout.airlocks
        if in_space:
            edge = shapely.box(0, 0, layout.width, layout.height).exterior
            rows = layout.tree.query(edge, "dwithin", distance=HAIRLINE)
            rows = rows[layout.airtight[rows]]
            walled = shapely.union_all(shapely.buffer(layout.tree.geometries[rows], 2 * HAIRLINE))
            gaps = shapely.line_interpolate_point(
                shapely.get_parts(edge.difference(walled)), 0.5, normalized=True
            )
            self._outside = set(tree.query(gaps, "dwithin", distance=0.01)[1].tolist())
            self._outer_doors |= {
                door
                for door, each in layout.doors.items()
                if edge.dwithin(shapely.Point(each.centre), HAIRLINE)
            }

    @cached(4)
    def vacuum(self, opened: Opened) -> Area:
        """Space itself, both sides of an open airlock, and all that open doors join to those."""
        doors = {door: self._beside[door] for door in opened if door in self._beside}
        empty = self._outside.union(*(doors[door] for door in opened & self._outer_doors))
        while leaking := [door for door, sides in doors.items() if sides & empty]:
            empty = empty.union(*map(doors.pop, leaking))
        return shapely.union_all(self._spaces[sorted(empty)]) if empty else NOWHERE
