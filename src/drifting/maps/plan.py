"""What the generator makes: rooms, the corridors and doors between them, and a hull."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

Point = tuple[float, float]
Polygon = tuple[Point, ...]
Style = Literal["ship", "station", "site"]
RoomKind = Literal["room", "corridor", "airlock", "path"]  # a path is open ground, with no walls
TrimKind = Literal["fin", "pod", "nozzle", "flame", "rock"]

DOOR_METRES = 1.6


class Room(NamedTuple):
    id: str
    name: str
    kind: RoomKind
    polygon: Polygon
    centre: Point
    label: tuple[float, float]  # the width and height that are free around the centre


class Door(NamedTuple):
    id: str
    a: Point
    b: Point
    between: tuple[str, str | None]  # None is the outside
    kind: Literal["door", "airlock"]

    @property
    def centre(self) -> Point:
        return (self.a[0] + self.b[0]) / 2, (self.a[1] + self.b[1]) / 2


class Trim(NamedTuple):
    """Decoration outside the rooms, drawn under the hull."""

    kind: TrimKind
    polygon: Polygon


@dataclass(frozen=True, slots=True)
class DeckPlan:
    style: Style
    width: float
    height: float
    hull: Polygon
    trim: tuple[Trim, ...]
    rooms: tuple[Room, ...]  # the named rooms, from bow to stern
    corridors: tuple[Room, ...]  # the rest of the floor: corridors, paths and airlock chambers
    doors: tuple[Door, ...]
    # By room id: the rooms that share a door with it, or open on the same stretch of corridor.
    neighbours: dict[str, tuple[str, ...]]
    airlock_rooms: tuple[str, ...]  # the rooms with a way outside

    def room(self, id_or_name: str) -> Room:
        for each in (*self.rooms, *self.corridors):
            if id_or_name in (each.id, each.name):
                return each
        raise KeyError(id_or_name)

    def doors_between(self, start: str, end: str) -> tuple[Door, ...]:
        """The one or two doors on the way from a room to its neighbour."""
        leaving = [each for each in self.doors if start in each.between]
        direct = [(each,) for each in leaving if end in each.between]
        by_corridor = [
            (first, second)
            for corridor in self.corridors
            for first in leaving
            if corridor.id in first.between
            for second in self.doors
            if set(second.between) == {corridor.id, end}
        ]
        return (*direct, *by_corridor, ())[0]


def finish(
    style: Style, hull: list[Point], trim: list[Trim], spaces: list[Room], doors: list[Door]
) -> DeckPlan:
    """Moves a layout to the top left corner, and works out which room leads to which."""
    outline = [*hull, *(p for each in trim for p in each.polygon), *(p for d in doors for p in (d.a, d.b))]
    xs, ys = zip(*outline, strict=True)
    left, top = min(xs) - 1, min(ys) - 1

    def moved(point: Point) -> Point:
        return round((point[0] - left) * 100) / 100, round((point[1] - top) * 100) / 100

    spaces = [r._replace(polygon=tuple(map(moved, r.polygon)), centre=moved(r.centre)) for r in spaces]
    rooms = tuple(each for each in spaces if each.kind == "room")
    opens_on: dict[str | None, list[str | None]] = {}
    for first, second in (each.between for each in doors):
        opens_on.setdefault(first, []).append(second)
        opens_on.setdefault(second, []).append(first)
    near = {each.id: set(opens_on[each.id]) for each in rooms}
    for corridor in (each for each in spaces if each.kind != "room"):
        for first_end, second_end in combinations(opens_on[corridor.id], 2):
            if first_end in near:
                near[first_end].add(second_end)
            if second_end in near:
                near[second_end].add(first_end)
    width, height = moved((max(xs) + 1, max(ys) + 1))
    return DeckPlan(
        style=style,
        width=width,
        height=height,
        hull=tuple(map(moved, hull)),
        trim=tuple(Trim(each.kind, tuple(map(moved, each.polygon))) for each in trim),
        rooms=rooms,
        corridors=tuple(each for each in spaces if each.kind != "room"),
        doors=tuple(each._replace(a=moved(each.a), b=moved(each.b)) for each in doors),
        neighbours={a.id: tuple(b.id for b in rooms if b.id in near[a.id]) for a in rooms},
        airlock_rooms=tuple(each.id for each in rooms if None in near[each.id]),
    )


def door_at(number: int, x: float, y: float, across: bool, first: str, second: str | None) -> Door:
    """A door centred on a point, in a wall that runs across the plan or along it."""
    dx, dy = (DOOR_METRES / 2, 0) if across else (0, DOOR_METRES / 2)
    kind: Literal["door", "airlock"] = "airlock" if second is None else "door"
    return Door(f"door-{number + 1}", (x - dx, y - dy), (x + dx, y + dy), (first, second), kind)


def box(left: float, top: float, right: float, bottom: float, cut: float = 0) -> Polygon:
    """A rectangle, with its corners cut off if asked."""
    if not cut:
        return (left, top), (right, top), (right, bottom), (left, bottom)
    return (
        *((left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)),
        *((right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)),
    )
