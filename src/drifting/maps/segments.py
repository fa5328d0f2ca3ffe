"""Sums on many straight lines at once. Each row of an array is x1, y1, x2, y2."""

import numpy as np
import shapely
from numpy.typing import NDArray

from drifting.maps.plan import Point

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Shapes = NDArray[np.object_]

TOUCH = 1e-9


def as_lines(segments: Floats) -> Shapes:
    return np.asarray(shapely.linestrings(segments.reshape(-1, 2, 2)))


def corners_of(segments: Floats) -> tuple[Point, Point]:
    """Of the box round them all."""
    ends = segments.reshape(-1, 2)
    return tuple(ends.min(axis=0)), tuple(ends.max(axis=0))


def distinct(rows: Floats) -> Floats:
    """As `np.unique(rows, axis=0)`, which is slower, and stops other threads meanwhile."""
    rows = rows[np.lexsort(rows.T[::-1])]
    return np.delete(rows, 1 + np.flatnonzero((rows[1:] == rows[:-1]).all(axis=1)), axis=0)


def nearest_points(segments: Floats, points: Floats | Point) -> Floats:
    start, run = segments[:, :2], segments[:, 2:] - segments[:, :2]
    share = ((points - start) * run).sum(axis=1) / (run * run).sum(axis=1)
    nearest: Floats = start + run * share.clip(0, 1)[:, None]
    return nearest


def distances(segments: Floats, point: Point) -> Floats:
    offsets = nearest_points(segments, point) - point
    return np.hypot(offsets[:, 0], offsets[:, 1])


def near(segments: Floats, start: Point, end: Point, margin: float) -> Flags:
    """Which segments reach into the box round two points."""
    x1, y1, x2, y2 = segments.T
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
    across = ((x1 >= left) | (x2 >= left)) & ((x1 <= right) | (x2 <= right))
    inside: Flags = across & ((y1 >= top) | (y2 >= top)) & ((y1 <= bottom) | (y2 <= bottom))
    return inside


def first_hit(segments: Floats, start: Point, end: Point) -> tuple[int, float] | None:
    """The first segment that a line touches, and the share of the line that lies before it."""
    rows = np.flatnonzero(near(segments, start, end, 1e-6))
    x1, y1, x2, y2 = (segments[rows] - (*start, *start)).T
    dx, dy = end[0] - start[0], end[1] - start[1]
    with np.errstate(divide="ignore", invalid="ignore"):
        turn = dx * (y2 - y1) - dy * (x2 - x1)
        along_line, along_segment = (x1 * y2 - y1 * x2) / turn, (x1 * dy - y1 * dx) / turn
    hit = (np.abs(along_line - 0.5) <= 0.5 + TOUCH) & (np.abs(along_segment - 0.5) <= 0.5 + TOUCH)
    if not hit.any():
        return None
    first = np.where(hit, along_line, np.inf).argmin()
    return int(rows[first]), float(along_line[first])
