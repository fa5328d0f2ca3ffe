"""What can be seen from a point: for every direction, the nearest segment."""

from dataclasses import dataclass
from functools import cached_property
from math import pi

import numpy as np
from numpy.typing import NDArray

from drifting.maps.plan import Point
from drifting.maps.segments import Flags, Floats, distances

Rows = NDArray[np.intp]

_SLIVER = 1e-9  # radians: a wedge this thin is rounding error at a joint
_FIRST_BATCH = 96
_NOTHING = 1e6  # how far the eye reaches where no segment stops it


@dataclass(frozen=True)
class Sight:
    """Wedges round the eye, each ended by one segment. `angles` holds one more than there are wedges."""

    eye: Point
    angles: Floats
    first: Floats  # how far each wedge reaches along its first edge
    last: Floats

    def sees(self, points: Floats) -> Flags:
        x, y = (points - self.eye).T
        angle, reach = np.arctan2(y, x), np.hypot(x, y)
        # A line that only grazes the end of a wall is stopped, so ask on both sides of it.
        beside = np.add.outer((pi - _SLIVER, pi + _SLIVER), angle) % (2 * pi) - pi
        seen: Flags = reach < self._depth(beside).min(axis=0) - 1e-7
        return seen

    def may_see(self, segments: Floats, metres: float) -> Flags:
        """False only for segments of which nothing is seen within so many metres."""
        x1, y1, x2, y2 = (segments - (*self.eye, *self.eye)).T
        low, high = np.sort([np.arctan2(y1, x1), np.arctan2(y2, x2)], axis=0)
        across_west = high - low > pi
        low[across_west], high[across_west] = -pi, pi
        deepest = _deepest(self.angles, np.maximum(self.first, self.last), low, high)
        return distances(segments, self.eye) < np.minimum(deepest + 0.1, metres)

    def _depth(self, angle: Floats) -> Floats:
        wedge = (np.searchsorted(self.angles, angle, "right") - 1).clip(0, len(self.first) - 1)
        start, end, first, last = (
            self.angles[wedge],
            self.angles[wedge + 1],
            self.first[wedge],
            self.last[wedge],
        )
        spread = first * np.sin(angle - start) + last * np.sin(end - angle)
        depth: Floats = first * last * np.sin(end - start) / spread
        return depth

    def without_chinks(self, narrowest: float, beyond: float) -> "Sight":
        """Cuts short the view through a gap of under `narrowest` radians, once `beyond` so many metres."""
        depths, count = np.maximum(self.first, self.last), len(self.first)
        if depths.max() <= beyond:
            return self
        # The circle is repeated three times, so that the middle one has neighbours on both sides.
        starts = np.concatenate([self.angles[:-1] + turn for turn in (-2 * pi, 0, 2 * pi)])
        rows, middle = np.arange(3 * count), slice(count, 2 * count)
        clear = -_greatest(-np.tile(depths, 3), rows, np.searchsorted(starts, starts + narrowest))
        earliest = np.searchsorted(starts, starts[middle] - narrowest, "right")
        most = np.maximum(_greatest(clear, earliest, rows[middle] + 1), beyond)
        first, last = np.minimum(self.first, most), np.minimum(self.last, most)
        # Wedges that are cut to one length become one.
        cut = np.minimum(self.first, self.last) > most
        edge = np.concatenate([[True], ~(cut[:-1] & cut[1:] & (most[:-1] == most[1:])), [True]])
        return Sight(self.eye, self.angles[edge], first[edge[:-1]], last[edge[1:]])

    @cached_property
    def outline(self) -> Floats:
        """The corners of the visibility polygon."""
        angle = np.column_stack([self.angles[:-1], self.angles[1:]]).ravel()
        reach = np.column_stack([self.first, self.last]).ravel()
        corners = np.column_stack([reach * np.cos(angle), reach * np.sin(angle)])
        corners = corners[np.abs(corners - np.roll(corners, 1, axis=0)).max(axis=1) > 1e-6]
        before, after = corners - np.roll(corners, 1, axis=0), np.roll(corners, -1, axis=0) - corners
        bends = np.abs(before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0]) > 1e-8
        outline: Floats = corners[bends] + self.eye
        return outline


def look(segments: Floats, eye: Point) -> Sight:
    """Takes the nearest segments first, and drops the many that those already hide."""
    x1, y1, x2, y2 = (
        segments[:, 0] - eye[0],
        segments[:, 1] - eye[1],
        segments[:, 2] - eye[0],
        segments[:, 3] - eye[1],
    )
    dx, dy, moment = x2 - x1, y2 - y1, x1 * y2 - y1 * x2
    share = (-(x1 * dx + y1 * dy) / (dx * dx + dy * dy)).clip(0, 1)
    nearness = np.sqrt((x1 + share * dx) ** 2 + (y1 + share * dy) ** 2)
    # With (a, b) from here, the distance along an angle is 1 / (a cos + b sin).
    with np.errstate(divide="ignore", invalid="ignore"):
        lines = np.stack([dy / moment, -dx / moment])
    one_end, other_end = np.arctan2(y1, x1), np.arctan2(y2, x2)
    low, high = np.minimum(one_end, other_end), np.maximum(one_end, other_end)
    facing = np.abs(moment) > 1e-12
    # A segment that crosses due west, where angles wrap round, counts as two.
    whole, split = np.flatnonzero(facing & (high - low <= pi)), np.flatnonzero(facing & (high - low > pi))
    rows, west = np.concatenate([whole, split, split]), np.full(len(split), pi)
    low, high = (
        np.concatenate([low[whole], high[split], -west]),
        np.concatenate([high[whole], west, low[split]]),
    )
    lines, nearness = lines[:, rows], nearness[rows]

    waiting, shown, size = np.arange(len(rows)), np.empty(0, np.intp), _FIRST_BATCH
    while True:
        if len(waiting) > 2 * size:
            waiting = waiting[np.argpartition(nearness[waiting], size)]
        else:
            size *= 2
        batch, waiting = np.concatenate([shown, waiting[:size]]), waiting[size:]
        angles, first, last, winners = _wedges(low[batch], high[batch], lines[:, batch])
        shown = batch[np.unique(winners)]
        if len(waiting):
            deepest = _deepest(angles, np.maximum(first, last), low[waiting], high[waiting])
            waiting, size = waiting[nearness[waiting] < deepest], size * 3
        if not len(waiting):
            return Sight(eye, angles, first, last)


def _wedges(low: Floats, high: Floats, lines: Floats) -> tuple[Floats, Floats, Floats, Rows]:
    """The wedges that some segments make, and which of them show."""
    cuts = np.concatenate([low, high, np.linspace(-pi, pi, 9)])
    while True:
        cuts.sort()
        angles = cuts[np.concatenate([[True], np.diff(cuts) > _SLIVER])]
        # Each segment is paired with every wedge that it spans.
        start = np.searchsorted(angles, low, "right") - 1
        spans = np.searchsorted(angles, high, "right") - 1 - start
        segment = np.repeat(np.arange(len(low)), spans)
        wedge = np.arange(len(segment)) - np.repeat(spans.cumsum() - spans - start, spans)
        (a, b), cos, sin = lines[:, segment], np.cos(angles), np.sin(angles)
        closeness, winners = [], []
        for edge in (wedge, wedge + 1):
            pairs = a * cos[edge] + b * sin[edge]
            best, winner = np.full(len(angles) - 1, 1 / _NOTHING), np.full(len(angles) - 1, -1)
            np.maximum.at(best, wedge, pairs)
            wins = pairs == best[wedge]
            winner[wedge[wins]] = segment[wins]
            closeness.append(best)
            winners.append(winner)
        # Where two segments cross within a wedge, it is cut again at the crossing.
        crossed = np.flatnonzero((winners[0] != winners[1]) & (np.minimum(*winners) >= 0))
        a, b = lines[:, winners[0][crossed]] - lines[:, winners[1][crossed]]
        crossing = angles[crossed] + (np.arctan2(-a, b) - angles[crossed]) % pi
        crossing = crossing[(crossing > angles[crossed] + 1e-6) & (crossing < angles[crossed + 1] - 1e-6)]
        if not len(crossing):
            showing = np.concatenate(winners)
            return angles, 1 / closeness[0], 1 / closeness[1], showing[showing >= 0]
        cuts = np.concatenate([cuts, crossing])


def _deepest(angles: Floats, depths: Floats, low: Floats, high: Floats) -> Floats:
    """The greatest depth among the wedges that each span of angles touches."""
    start = np.searchsorted(angles[1:-1], low, "right")
    return _greatest(depths, start, np.searchsorted(angles[1:-1], high, "right") + 1)


def _greatest(values: Floats, start: Rows, end: Rows) -> Floats:
    """The largest value in each of many slices of an array."""
    # Row n holds the greatest of each 2**n neighbours, so two look-ups cover any span.
    table = np.tile(values, (int((end - start).max(initial=1)).bit_length(), 1))
    for row in range(1, len(table)):
        step = 2 ** (row - 1)
        table[row, :-step] = np.maximum(table[row - 1, :-step], table[row - 1, step:])
    level = np.frexp(end - start)[1] - 1
    greatest: Floats = np.maximum(table[level, start], table[level, end - (1 << level)])
    return greatest
