"""The cheapest way on foot: an A* search between points just off the corners of walls and slow ground."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi

import numpy as np
import shapely

from drifting.maps.areas import Area, area_of
from drifting.maps.layout import Layout, Opened
from drifting.maps.plan import Point, Polygon
from drifting.maps.segments import Floats, as_lines, near
from drifting.maps.sight import look
from drifting.maps.walls import along

CLEARANCE = 0.35  # how wide of a corner a path swings
_DETOURS = (6, 40)  # how far to either side the search strays: first a little, then a lot
_MOST_CORNERS_TRIED = 250  # each costs about a millisecond


class Terrain:
    """Slow ground: polygons, each with the metres of a move that one metre of it takes."""

    def __init__(self, patches: Sequence[tuple[Polygon, float]] = (), known: Area | None = None) -> None:
        self.patches: list[tuple[Area, float]] = []
        for cost in sorted({cost for _, cost in patches}, reverse=True):
            ground = shapely.union_all([area_of(polygon) for polygon, each in patches if each == cost])
            for slower, _ in self.patches:
                ground = ground.difference(slower)
            self.patches.append((ground if known is None else ground.intersection(known), cost))

    def costs(self, start: Point, ends: Floats) -> Floats:
        costs: Floats = np.hypot(*(ends - start).T)
        for ground, cost in self.patches:
            costs += (cost - 1) * shapely.length(shapely.intersection(_spokes(start, ends), ground))
        return costs

    def metres(self, path: Sequence[Point]) -> float:
        return sum(float(self.costs(start, np.array([end]))[0]) for start, end in pairwise(path))

    def cut(self, path: Sequence[Point], metres: float) -> list[Point]:
        """As much of a path as so many metres pay for."""
        kept = [path[0]]
        for start, end in pairwise(path):
            leg = self.metres((start, end))
            if leg > metres + 1e-6:
                paid, unpaid = 0.0, dist(start, end)
                while unpaid - paid > 0.002:
                    middle = (paid + unpaid) / 2
                    affordable = self.metres((start, along(start, end, middle))) <= metres
                    paid, unpaid = (middle, unpaid) if affordable else (paid, middle)
                return [*kept, along(start, end, paid)]
            kept.append(end)
            metres -= leg
        return kept

    def corners(self) -> Floats:
        return shapely.get_coordinates([each.buffer(0.05, join_style="mitre") for each, _ in self.patches])


def find_path(
    layout: Layout, opened: Opened, start: Point, end: Point, terrain: Terrain, known: Area | None = None
) -> list[Point] | None:
    """A path that keeps to the `known` area, or None if the search finds none."""
    straight = layout.unobstructed(start, end, opened)
    straight = straight and (known is None or known.covers(shapely.LineString([start, end])))
    if start == end or (straight and terrain.metres((start, end)) < dist(start, end) + 1e-6):
        return [start, end]
    solid = layout.solid(opened)
    for detour in _DETOURS:
        walls = solid[near(solid, start, end, detour + 1)]
        corners = np.vstack([_corners(walls), terrain.corners()])
        corners = corners[near(np.hstack([corners, corners]), start, end, detour)]
        if known is not None:
            corners = corners[shapely.contains_xy(known, *corners.T)]
        if path := _search(np.asfortranarray(walls), np.vstack([start, end, corners]), terrain, known):
            return path
    return None


def _search(walls: Floats, nodes: Floats, terrain: Terrain, known: Area | None) -> list[Point] | None:
    """From the first node to the second."""
    points: list[Point] = [(x, y) for x, y in nodes.tolist()]
    to_go = np.hypot(*(nodes - nodes[1]).T)
    spent, came_from = np.full(len(nodes), np.inf), np.zeros(len(nodes), int)
    waiting = np.ones(len(nodes), bool)
    spent[0] = 0
    for _ in range(_MOST_CORNERS_TRIED):
        hopes = np.where(waiting, spent + to_go, np.inf)
        node = int(hopes.argmin())
        if node == 1 or hopes[node] == np.inf:
            break
        waiting[node] = False
        here = points[node]
        onward = np.flatnonzero(waiting & (spent[node] + np.hypot(*(nodes - here).T) < spent))
        onward = onward[look(walls, here).sees(nodes[onward])]
        if known is not None:
            onward = onward[shapely.covers(known, _spokes(here, nodes[onward]))]
        cost = spent[node] + terrain.costs(here, nodes[onward])
        better = cost < spent[onward]
        spent[onward[better]], came_from[onward[better]] = cost[better], node
    if spent[1] == np.inf:
        return None
    backwards = [1]
    while backwards[-1]:
        backwards.append(came_from[backwards[-1]])
    return [points[node] for node in reversed(backwards)]


def _spokes(start: Point, ends: Floats) -> np.ndarray[tuple[int], np.dtype[np.object_]]:
    return as_lines(np.hstack([np.broadcast_to(start, ends.shape), ends]))


def _corners(walls: Floats) -> Floats:
    """A point off each corner that juts out, and two off a wall's free end."""
    ends, far = np.vstack([walls[:, :2], walls[:, 2:]]), np.vstack([walls[:, 2:], walls[:, :2]])
    if not len(ends):
        return ends
    angle = np.arctan2(far[:, 1] - ends[:, 1], far[:, 0] - ends[:, 0])
    order = np.lexsort((angle, ends[:, 1], ends[:, 0]))
    ends, angle = ends[order], angle[order]
    # Round each joint, the gap from one wall to the next.
    last = np.concatenate([(ends[1:] != ends[:-1]).any(axis=1), [True]])
    following = np.roll(angle, -1)
    following[last] = angle[np.roll(last, 1)] + 2 * pi
    gap = following - angle
    blunt, sharp = (gap > pi + 1e-3) & (gap <= 1.55 * pi), gap > 1.55 * pi
    heading = np.concatenate(
        [(angle + gap / 2)[blunt], angle[sharp] + 0.75 * pi, following[sharp] - 0.75 * pi]
    )
    joints = np.vstack([ends[blunt], ends[sharp], ends[sharp]])
    corners: Floats = (joints + CLEARANCE * np.column_stack([np.cos(heading), np.sin(heading)])).round(2)
    return corners
