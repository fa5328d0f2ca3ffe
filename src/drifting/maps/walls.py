"""Walls, doors, windows and ledges, as plain data."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from math import dist
from typing import Literal, NamedTuple

from drifting.maps.plan import DeckPlan, Door, Point, Polygon

WallKind = Literal["wall", "door", "airlock", "window", "ledge"]

MOST_MEGABYTES = 256  # of a map's file
MOST_WALLS = 100_000
MOST_METRES = 2_000  # the longest side of a map
SQUARE_METRES = 1.5
MARKS = (0.1, 0.3, 0.5, 0.7, 0.9)


class Wall(NamedTuple):
    """All of them stop walking. Sight passes a window or a ledge, and air passes a ledge."""

    kind: WallKind
    x1: float
    y1: float
    x2: float
    y2: float
    drop: float = 0  # from a ledge, whose low side is on the right as one goes from its first end

    @property
    def opens(self) -> bool:
        return self.kind in ("door", "airlock")

    @property
    def id(self) -> str:
        """Made from its place, so that it tells a player nothing about walls they haven't seen."""
        return (
            f"{round(self.x1 * 1000)}_{round(self.y1 * 1000)}_{round(self.x2 * 1000)}_{round(self.y2 * 1000)}"
        )

    @property
    def ends(self) -> tuple[Point, Point]:
        return (self.x1, self.y1), (self.x2, self.y2)

    @property
    def length(self) -> float:
        return dist(*self.ends)

    @property
    def centre(self) -> Point:
        return (self.x1 + self.x2) / 2, (self.y1 + self.y2) / 2

    @property
    def marks(self) -> list[Point]:
        """A door is seen if any of these is."""
        return [along(*self.ends, share * self.length) for share in MARKS]

    def overlooked_from(self, point: Point) -> bool:
        """Whether this is a ledge, and the point is on its high side."""
        side = (self.x2 - self.x1) * (point[1] - self.y1) - (self.y2 - self.y1) * (point[0] - self.x1)
        return self.kind == "ledge" and side < 0


def wall(kind: WallKind, start: Point, end: Point, drop: float = 0) -> Wall:
    """To the millimetre, and but for a ledge the same whichever end comes first."""
    ends = [(round(x, 3) + 0.0, round(y, 3) + 0.0) for x, y in (start, end)]
    first, second = ends if kind == "ledge" else sorted(ends)
    return Wall(kind, *first, *second, drop)


def with_ids(walls: Iterable[Wall], ids: Collection[str]) -> list[Wall]:
    starts = {each.partition("_")[0] for each in ids}  # far quicker to rule out than a whole id
    return [each for each in walls if str(round(each.x1 * 1000)) in starts and each.id in ids]


def along(start: Point, towards: Point, metres: float) -> Point:
    share = metres / (dist(start, towards) or 1)
    return start[0] + (towards[0] - start[0]) * share, start[1] + (towards[1] - start[1]) * share


def has_length(each: Wall) -> bool:
    return (each.x1, each.y1) != (each.x2, each.y2)


def plan_walls(plan: DeckPlan, fittings: Iterable[Polygon] = ()) -> list[Wall]:
    """The sides of every room, cut for the doors. A site's gate has air on both sides."""
    outlines = [*(room.polygon for room in (*plan.rooms, *plan.corridors) if room.kind != "path"), *fittings]
    sides = {(min(a, b), max(a, b)) for outline in outlines for a, b in pairwise((*outline, outline[0]))}
    solid = [wall("wall", *piece) for side in _merged(sides) for piece in _round_doors(*side, plan.doors)]
    doors = [wall("door" if plan.style == "site" else each.kind, each.a, each.b) for each in plan.doors]
    return [*filter(has_length, solid), *doors]


def _merged(sides: set[tuple[Point, Point]]) -> list[tuple[Point, Point]]:
    """Neighbours' sides overlap: each upright or level run becomes one."""
    runs: dict[object, list[tuple[Point, Point]]] = {}
    for start, end in sorted(sides):
        upright, level = start[0] == end[0], start[1] == end[1]
        run = runs.setdefault(("x", start[0]) if upright else ("y", start[1]) if level else (start, end), [])
        if run and start <= run[-1][1]:
            run[-1] = run[-1][0], max(end, run[-1][1])
        else:
            run.append((start, end))
    return [side for run in runs.values() for side in run]


def _round_doors(start: Point, end: Point, doors: tuple[Door, ...]) -> Iterator[tuple[Point, Point]]:
    length = dist(start, end)
    for near, far in sorted(
        sorted((door.a, door.b))
        for door in doors
        if all(dist(start, jamb) + dist(jamb, end) - length < 1e-6 for jamb in (door.a, door.b))
    ):
        yield start, near
        start = far
    yield start, end
