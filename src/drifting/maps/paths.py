"""The cheapest way on foot: an A* search between points just off the corners of walls and slow ground."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sqrt

import numpy as np
import shapely

from drifting.maps.areas import Area, area_of, prepared
from drifting.maps.layout import Layout, Opened
from drifting.maps.plan import Point, Polygon
from drifting.maps.segments import Floats, as_lines, near
from drifting.maps.sight import look
from drifting.maps.walls import along

CLEARANCE = 0.35  # how wide of a corner a path swings
_DETOURS = (6, 40)  # how far to either side the search strays: first a little, then a lot
_MOST_EFFORT = 4000.0  # for one search; a step uses the square root of the number of walls nearby
_FEW_WALLS = 1500
_STEPS_BACK = 20
_EXACT_METRES = 30  # more than a turn's move
_PATIENCE = 80  # steps before the search settles for a longer path
_STEPS_TO_DOUBLE = 15
_MOST_PAIRS = 200_000  # in one step: the lines to next corners, times the sides of slow ground


class Terrain:
    """Slow ground: polygons, each with the metres of a move that one metre of it takes."""

    def __init__(self, patches: Sequence[tuple[Polygon, float]] = (), known: Area | None = None) -> None:
        self.patches: list[tuple[Area, float]] = []
        for cost in sorted({cost for _, cost in patches}, reverse=True):
            ground = shapely.union_all([area_of(polygon) for polygon, each in patches if each == cost])
            for slower, _ in self.patches:
                ground = ground.difference(slower)
            self.patches.append((ground if known is None else ground.intersection(known), cost))
        self._sides = [(_sides(ground), cost) for ground, cost in self.patches]
        self.most_spokes = max(8, _MOST_PAIRS // (1 + sum(len(sides) for sides, _ in self._sides)))

    def costs(self, start: Point, ends: Floats) -> Floats:
        slowing = sum((cost - 1) * _shares_within(sides, start, ends) for sides, cost in self._sides)
        costs: Floats = np.hypot(*(ends - start).T) * (1 + slowing)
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
    known = None if known is None else prepared(known)
    straight = layout.unobstructed(start, end, opened)
    straight = straight and (known is None or known.covers(shapely.LineString([start, end])))
    if start == end or (straight and terrain.metres((start, end)) < dist(start, end) + 1e-6):
        return [start, end]
    solid, effort = layout.solid(opened), _MOST_EFFORT
    windows = [(detour, solid[near(solid, start, end, detour + 1)]) for detour in _DETOURS]
    if len(windows[-1][1]) < _FEW_WALLS:
        del windows[0]  # with few walls, the narrow search would save nothing
    for detour, walls in windows:
        corners = np.vstack([_corners(walls), terrain.corners()])
        corners = corners[near(np.hstack([corners, corners]), start, end, detour)]
        if known is not None:
            corners = corners[shapely.contains_xy(known, *corners.T)]
        step = sqrt(len(walls) + 100)
        # A few steps back from the end come first: they show at once that it lies in a shut room.
        for ends, most in (
            ((end, start), _STEPS_BACK),
            ((start, end), effort / step * (1 if detour == _DETOURS[-1] else 0.5)),
        ):
            search = _Search(walls, np.vstack([*ends, corners]), terrain, known)
            effort -= step * search.run(int(min(most, effort / step)))
            if search.over:
                break
        if path := search.path():
            return path if path[0] == start else path[::-1]
    return None


class _Search:
    """From the first node to the second."""

    def __init__(self, walls: Floats, nodes: Floats, terrain: Terrain, known: Area | None) -> None:
        self._walls, self._nodes, self._terrain, self._known = np.asfortranarray(walls), nodes, terrain, known
        self._spent, self._came_from = np.full(len(nodes), np.inf), np.zeros(len(nodes), int)
        self._spent[0] = 0
        self.over = False

    def run(self, most_steps: int) -> int:
        """Gives the steps taken. It is `over` once it has arrived, or has nowhere left to go."""
        nodes, spent = self._nodes, self._spent
        to_go, waiting = np.hypot(*(nodes - nodes[1]).T), np.ones(len(nodes), bool)
        patience = _PATIENCE if to_go[0] <= _EXACT_METRES else 0
        for step in range(most_steps):
            # Heading ever more greedily for the end finds a slightly longer way in far fewer steps.
            haste = 1 + max(0, step - patience) / _STEPS_TO_DOUBLE
            hopes = np.where(waiting, spent + haste * to_go, np.inf)
            node = int(hopes.argmin())
            if node == 1 or hopes[node] == np.inf:
                self.over = True
                return step
            waiting[node] = False
            here = self._point(node)
            onward = np.flatnonzero(waiting & (spent[node] + np.hypot(*(nodes - here).T) < spent))
            onward = onward[look(self._walls, here).sees(nodes[onward])]
            if len(onward) > self._terrain.most_spokes:
                by_way_of = np.hypot(*(nodes[onward] - here).T) + to_go[onward]
                onward = onward[by_way_of.argsort(kind="stable")[: self._terrain.most_spokes]]
            if self._known is not None:
                onward = onward[shapely.covers(self._known, _spokes(here, nodes[onward]))]
            cost = spent[node] + self._terrain.costs(here, nodes[onward])
            better = cost < spent[onward]
            spent[onward[better]], self._came_from[onward[better]] = cost[better], node
        return most_steps

    def path(self) -> list[Point] | None:
        if self._spent[1] == np.inf:
            return None
        backwards = [1]
        while backwards[-1]:
            backwards.append(self._came_from[backwards[-1]])
        return [self._point(node) for node in reversed(backwards)]

    def _point(self, node: int) -> Point:
        x, y = self._nodes[node].tolist()
        return x, y


def _sides(ground: Area) -> Floats:
    """The area's edges, all directed so that its inside is on the same side."""
    rings = shapely.get_rings(shapely.get_parts(shapely.get_parts(shapely.orient_polygons(ground))))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    sides: Floats = np.hstack([corners[:-1], corners[1:]])[ring[:-1] == ring[1:]]
    return sides


def _shares_within(sides: Floats, start: Point, ends: Floats) -> Floats:
    """The share of each line that lies within the sides: its exits, less its entries."""
    x1, y1, x2, y2 = (sides - (*start, *start)).T
    dx, dy = (ends - start).T[:, :, None]
    first, second = dx * y1 - dy * x1, dx * y2 - dy * x2
    line, side = np.nonzero((first > 0) != (second > 0))
    turn = second[line, side] - first[line, side]
    crossing = ((x1 * y2 - y1 * x2)[side] / turn).clip(0, 1)
    return np.bincount(line, np.sign(turn) * crossing, len(ends)).astype(float)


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
    # At each joint, the angle from one wall to the next.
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
