"""Where the air has gone: the sealed spaces of a map, and the doors between them."""

from functools import lru_cache

import numpy as np
import shapely

from drifting.maps.areas import NOWHERE, Area
from drifting.maps.layout import Layout, Opened
from drifting.maps.segments import as_lines

_OVERLAP = 0.004  # each wall is drawn out at both ends, so that rounding never opens a joint


class Air:
    def __init__(self, layout: Layout, in_space: bool) -> None:
        segments = layout.segments[layout.airtight]
        run = segments[:, 2:] - segments[:, :2]
        run *= _OVERLAP / np.hypot(*run.T)[:, None]
        noded = shapely.union_all(as_lines(segments + np.hstack([-run, run])), grid_size=0.001)
        spaces = shapely.get_parts(shapely.polygonize(shapely.get_parts(noded)))
        self._spaces = spaces[shapely.area(spaces) > 0.001]
        tree = shapely.STRtree(self._spaces)
        self._layout = layout
        self._beside = {
            door: set(tree.query(shapely.Point(each.centre), "dwithin", distance=0.01).tolist())
            for door, each in layout.doors.items()
        }
        self._outside = set(tree.query(shapely.Point(0.1, 0.1), "within").tolist()) if in_space else set()
        self.vacuum = lru_cache(4)(self._vacuum)

    def _vacuum(self, opened: Opened) -> Area:
        """Space itself, both sides of an open airlock, and all that open doors join to those."""
        doors = {door: self._beside[door] for door in opened if door in self._beside}
        empty = self._outside.union(*(doors[door] for door in opened & self._layout.airlocks))
        while leaking := [door for door, sides in doors.items() if sides & empty]:
            empty = empty.union(*map(doors.pop, leaking))
        area = shapely.union_all(self._spaces[sorted(empty)]) if empty else NOWHERE
        shapely.prepare(area)
        return area
