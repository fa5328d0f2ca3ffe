"""A map's walls, made ready for questions. `opened` is always the ids of the doors that stand open."""

from collections.abc import Iterable, Sequence
from itertools import chain, compress
from math import cos, dist, pi, sin

import numpy as np
import shapely

from drifting.maps.caching import cached
from drifting.maps.gaps import Seals, reseal, seal
from drifting.maps.plan import Point
from drifting.maps.segments import Flags, Floats, as_lines, distances, first_hit, near, nearest_points
from drifting.maps.sight import Sight, look
from drifting.maps.tangles import Tangle, tangle_of
from drifting.maps.walls import Wall, along

Opened = frozenset[str]

ELBOW_ROOM = 0.25  # nobody is put closer than this to a wall, where they would be on both its sides


def segments_of(walls: Iterable[Wall]) -> Floats:
    return np.fromiter(chain.from_iterable(each[1:5] for each in walls), float).reshape(-1, 4)


def in_order(walls: Sequence[Wall]) -> list[Wall]:
    """As `sorted`, which would stop other threads for a tenth of a second on the largest map."""
    keys = [each.drop for each in walls], *segments_of(walls).T[::-1], [each.kind for each in walls]
    return [walls[row] for row in np.lexsort(keys).tolist()]


class Layout:
    def __init__(
        self, width: float, height: float, walls: Sequence[Wall], like: "Layout | None" = None
    ) -> None:
        """It is made sooner if it is `like` another, such as the same map before an edit."""
        self.width, self.height, self.walls = width, height, walls
        ids = {each: door for door, each in like.doors.items()} if like else {}
        self._door_rows = {ids.get(each) or each.id: row for row, each in enumerate(walls) if each.opens}
        self.doors: dict[str, Wall] = {door: walls[row] for door, row in self._door_rows.items()}
        self.airlocks = frozenset(key for key, each in self.doors.items() if each.kind == "airlock")
        self.drawn = segments_of(walls)
        kinds = np.array([each.kind for each in walls], str)
        frame = np.array(
            [(0, 0, width, 0), (width, 0, width, height), (0, height, width, height), (0, 0, 0, height)]
        )
        sealable = np.vstack([self.drawn[kinds != "ledge"], frame])
        self._tangle: Tangle | None = None
        if like is None or (like.width, like.height) != (width, height):
            self._seals: Seals = seal(sealable)
        else:
            added, removed = self._lacked_by(like), like._lacked_by(self)
            changed = segments_of([*added, *removed])
            self._seals = reseal(like._seals, sealable, changed) if len(changed) else like._seals
            if like._tangle:
                staying = like._tangle.plus(tangle_of(segments_of(removed), like.drawn), -1)
                self._tangle = staying.plus(tangle_of(segments_of(added), self.drawn))
        filling = np.vstack([frame, self._seals.segments])
        # The walls keep their rows, and the map's edge and the seals follow them.
        self.segments: Floats = np.asfortranarray(np.vstack([self.drawn, filling]))
        self.airtight: Flags = np.concatenate([kinds != "ledge", np.ones(len(filling), bool)])
        self._opaque = self.airtight & np.concatenate([kinds != "window", np.ones(len(filling), bool)])

    @cached(1)
    def _wall_set(self) -> set[Wall]:
        return {each for each in self.walls}  # noqa: C416 - a loop lets other threads run

    def _lacked_by(self, other: "Layout") -> set[Wall]:
        return self._wall_set() - other._wall_set()

    def differences(self, other: "Layout") -> set[Wall]:
        """The walls that only one of the two has."""
        return self._lacked_by(other) | other._lacked_by(self)

    def shut(self, opened: Opened) -> Flags:
        standing = np.ones(len(self.segments), bool)
        standing[[self._door_rows[door] for door in opened if door in self._door_rows]] = False
        return standing

    @cached(4)
    def opaque(self, opened: Opened) -> Floats:
        return np.asfortranarray(self.segments[self._opaque & self.shut(opened)])

    @cached(4)
    def solid(self, opened: Opened) -> Floats:
        return np.asfortranarray(self.segments[self.shut(opened)])

    @cached(128)
    def sight(self, eye: Point, opened: Opened) -> Sight:
        return look(self.opaque(opened), eye)

    @property
    @cached(1)
    def tree(self) -> shapely.STRtree:
        """Its rows are those of `walls`."""
        return shapely.STRtree(as_lines(self.drawn))

    @cached(1)
    def _door_lines(self) -> Floats:
        return self.drawn[list(self._door_rows.values())]

    def doors_about(self, sight: Sight, metres: float) -> list[str]:
        """Those that are in sight and so near, and perhaps a few more."""
        return list(compress(self._door_rows, sight.may_see(self._door_lines(), metres).tolist()))

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def off_the_edge(self, point: Point) -> Point:
        return min(max(point[0], 1e-4), self.width - 1e-4), min(max(point[1], 1e-4), self.height - 1e-4)

    def in_sight(self, start: Point, end: Point, opened: Opened) -> bool:
        return first_hit(self.opaque(opened), start, end) is None

    def unobstructed(self, start: Point, end: Point, opened: Opened) -> bool:
        return first_hit(self.solid(opened), start, end) is None

    def slide(self, start: Point, end: Point, opened: Opened) -> tuple[Point, Wall | None]:
        """How far something gets along a line, and the wall that stops it."""
        hit = first_hit(self.solid(opened), start, end)
        if hit is None:
            return self.clear_of_walls(end), None
        row = int(np.flatnonzero(self.shut(opened))[hit[0]])
        stop = along(start, end, max(0, hit[1] * dist(start, end) - ELBOW_ROOM))
        return self.clear_of_walls(stop), self.walls[row] if row < len(self.walls) else None

    def within(self, point: Point, metres: float) -> list[tuple[Wall, Point]]:
        """The walls so near, nearest first, each with its nearest point."""
        rows = np.flatnonzero(near(self.segments[: len(self.walls)], point, point, metres))
        nearest = nearest_points(self.drawn[rows], point).tolist()
        found = [(self.walls[row], (x, y)) for row, (x, y) in zip(rows.tolist(), nearest, strict=True)]
        return sorted(
            (each for each in found if dist(each[1], point) <= metres), key=lambda each: dist(each[1], point)
        )

    def alongside(self, line: Wall, metres: float) -> list[Wall]:
        """The walls that come so near to a line."""
        rows = np.flatnonzero(near(self.drawn, *line.ends, metres))
        close = shapely.dwithin(as_lines(self.drawn[rows]), shapely.LineString(line.ends), metres)
        return [self.walls[row] for row in rows[close].tolist()]

    def tangle_with(self, more: Iterable[Wall]) -> Tangle:
        """The whole map is counted only once: later revisions count what has changed."""
        self._tangle = self._tangle or tangle_of(self.drawn, self.drawn)
        lines = segments_of(more)
        return self._tangle.plus(tangle_of(lines, np.vstack([self.drawn, lines])))

    def clear_of_walls(self, point: Point) -> Point:
        """The point to the centimetre, or one close by with elbow room, on the same side of every wall."""
        point = self.off_the_edge(point)
        close = self.segments[near(self.segments, point, point, 3 * ELBOW_ROOM)]
        apart = close[distances(close, point) > 1e-6]
        best, most_room = point, -1.0
        for step, turn in ((0, 0), *((step, turn) for step in (0.1, 0.4) for turn in range(8))):
            spot = (
                round(point[0] + step * cos(turn * pi / 4), 2),
                round(point[1] + step * sin(turn * pi / 4), 2),
            )
            room = float(distances(close, spot).min(initial=np.inf))
            if room > most_room and first_hit(apart, point, spot) is None:
                best, most_room = spot, room
            if most_room >= ELBOW_ROOM - 0.02:
                break
        return best
