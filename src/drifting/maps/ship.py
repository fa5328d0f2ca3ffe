"""Lays out a ship: bands of rooms from bow to stern, mirrored about a central corridor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil, pi, sin
from random import Random
from typing import Literal

from drifting.maps.hull import outline, ship_trim
from drifting.maps.plan import DeckPlan, Door, Point, Room, box, door_at, finish
from drifting.maps.room_names import AFT, AIRLOCK, FORE, ROOMY, room_ids

SPINE = 1.25  # half the corridor's width
CHAMBER = 2.6  # the side of an airlock chamber

# How wide the ship is, from 0 to 1, at each share of the way from bow to stern.
SILHOUETTES: dict[str, Callable[[float], float]] = {
    "dart": lambda along: along,
    "whale": lambda along: sin(pi * (0.1 + 0.85 * along)),
    "hammerhead": lambda along: 1 if along < 0.2 else 0.7 * (along - 0.2),
    "wasp": lambda along: abs(sin(2 * pi * (0.08 + 0.84 * along))),
    "freighter": lambda along: 0.25 if along < 0.2 else 0.85,
}


@dataclass
class Band:
    """One row of the ship. A hall spans it, a pair flanks the corridor, and a neck is corridor alone."""

    kind: Literal["bow", "hall", "pair", "neck", "stern"]
    columns: int = 0  # rooms on each side of a pair
    top: float = 0
    bottom: float = 0
    edge: list[Point] = field(default_factory=list)  # the starboard wall, from top to bottom
    cells: list[tuple[float, float, str]] = field(default_factory=list)  # left, right, id; port first

    @property
    def narrowest(self) -> float:
        return min(self.edge[0][0], self.edge[-1][0])


def ship(names: list[str], random: Random) -> DeckPlan:
    silhouette = random.choice(list(SILHOUETTES))
    bands = _bands(len(names), silhouette, random)
    _shape(bands, silhouette, random)
    spaces = _rooms(bands, names, random)
    doors = _doors(bands, random)
    _airlocks(bands, spaces, doors, random)
    edge = [point for band in bands for point in band.edge]
    return finish("ship", outline(edge), ship_trim([band.edge for band in bands], random), spaces, doors)


def _bands(count: int, silhouette: str, random: Random) -> list[Band]:
    inner = count - 2
    most = 1 if count <= 16 else 2 if count <= 40 else 3
    halls = inner % 2 + (2 if count > 20 and random.random() < 0.6 else 0)
    pairs = (inner - halls) // 2
    rows = [Band("pair", 1) for _ in range(min(pairs, ceil(pairs / most) + (most > 1)))]
    widest_first = sorted(range(len(rows)), key=lambda row: -SILHOUETTES[silhouette]((row + 0.5) / len(rows)))
    for extra in range(pairs - len(rows)):
        rows[widest_first[extra // (most - 1)]].columns += 1
    for place in sorted(random.sample(range(1, max(2, len(rows))), halls), reverse=True):
        rows.insert(place, Band("hall"))
    if silhouette in ("hammerhead", "wasp") and len(rows) > 1:
        place = 1 if silhouette == "hammerhead" else len(rows) // 2
        rows.insert(place, Band("neck"))
    return [Band("bow"), *rows, Band("stern")]


def _shape(bands: list[Band], silhouette: str, random: Random) -> None:
    """Gives each band its length and its outer wall."""
    bow, *middle, stern = bands
    swell = random.choice((4, 4.5, 5))
    widths = [
        SPINE
        + 8 * max(1, band.columns)
        + round(2 * swell * SILHOUETTES[silhouette]((row + 0.5) / len(middle))) / 2
        for row, band in enumerate(middle)
    ]
    widths = [SPINE if band.kind == "neck" else width for band, width in zip(middle, widths, strict=True)]
    nose, shoulder = random.choice((1.5, 2.5, 3.5)), min(widths[0] - 2, random.choice((6.5, 7.5)))
    bow.bottom = random.choice((7, 8))
    bow.edge = [(nose, 0), (shoulder - 1, bow.bottom * random.choice((0.45, 0.6))), (shoulder, bow.bottom)]
    tail = min(widths[-1] - 1, random.choice((7.5, 8.5, 9.5)))
    around = [shoulder, *widths, tail]
    y: float = bow.bottom
    for row, band in enumerate(middle):
        before, width, after = around[row : row + 3]
        length = 2.5 if band.kind == "neck" else random.choice((6, 6.5, 7))
        band.top, band.bottom = y, y + length
        # A band slopes in to meet a narrower neighbour, but keeps a straight stretch for an airlock.
        fore, aft = (min(3.0, max(0.0, width - other)) for other in (before, after))
        slope = (length - CHAMBER - 0.4) / max(1, bool(fore) + bool(aft))
        band.edge = [(width - fore, y), (width, y + slope * bool(fore))]
        band.edge += [(width, y + length - slope * bool(aft)), (width - aft, y + length)]
        y += length
    stern.top, stern.bottom = y, y + 6.5
    stern.edge = [(tail, y), (tail, y + 4), (tail - 2, y + 6.5)]


def _rooms(bands: list[Band], names: list[str], random: Random) -> list[Room]:
    ids, left = room_ids(names), list(names)
    fore = next(filter(FORE.search, left), None)
    aft = next((each for each in left if each != fore and AFT.search(each)), None)
    left = [each for each in left if each not in (fore, aft)]
    spanning = {"bow": fore or left.pop(0), "stern": aft or left.pop()}
    random.shuffle(left)
    left.sort(key=lambda name: bool(ROOMY.search(name)))
    halls = [left.pop() for band in bands if band.kind == "hall"]
    random.shuffle(left)
    if len(names) > 16:  # some rooms then have no outer wall; the first one placed has one
        left.sort(key=lambda name: bool(AIRLOCK.search(name)))
    spaces: list[Room] = []
    corridor_id, start = "", 0.0
    for row, band in enumerate(bands):
        edge = list(dict.fromkeys(band.edge))
        middle, length = (band.top + band.bottom) / 2, band.bottom - band.top
        widest = max(x for x, _ in edge)
        if band.kind not in ("pair", "neck"):
            name = spanning.get(band.kind) or halls.pop()
            polygon = (*edge, *((-x, y) for x, y in reversed(edge)))
            centre, label = (0.0, middle), (2 * widest - 2, length - 2)
            if band.kind == "bow":
                centre, label = (0, band.bottom - 2.6), (2 * edge[1][0] - 1, 4)
            spaces.append(Room(ids[name], name, "room", polygon, centre, label))
            band.cells = [(-band.narrowest, band.narrowest, ids[name])]
            continue
        # A neck and the corridors at its ends are one stretch, so the rooms beyond it stay neighbours.
        before = bands[row - 1]
        if "neck" in (band.kind, before.kind) and before.kind in ("pair", "neck"):
            spaces = [each for each in spaces if each.id != corridor_id]
        else:
            corridor_id, start = f"corridor:{row}", band.top
        floor, centre = box(-SPINE, start, SPINE, band.bottom), (0, (start + band.bottom) / 2)
        corridor = Room(corridor_id, "Corridor", "corridor", floor, centre, (2 * SPINE, band.bottom - start))
        spaces.append(corridor)
        band.cells = [(-SPINE, SPINE, corridor_id)]
        for side in (-1, 1):
            for column in reversed(range(band.columns)):
                near = SPINE + 8 * column
                outermost = column == band.columns - 1
                far = widest if outermost else near + 8
                wall = edge if outermost else [(far, band.top), (far, band.bottom)]
                polygon = tuple((side * x, y) for x, y in ((near, band.top), *wall, (near, band.bottom)))
                name, label = left.pop(), (far - near - 1, length - 2)
                spaces.append(
                    Room(ids[name], name, "room", polygon, (side * (near + far - 0.4) / 2, middle), label)
                )
                low, high = sorted((side * near, side * min(far, band.narrowest)))
                band.cells.append((low, high, ids[name]))
        band.cells.sort()
    return spaces


def _doors(bands: list[Band], random: Random) -> list[Door]:
    doors: list[Door] = []
    for band in bands:
        y = (band.top + band.bottom) / 2 + random.choice((-1, 0, 0, 1))
        for (_, x, first), (_, _, second) in pairwise(band.cells):
            doors.append(door_at(len(doors), x, y, False, first, second))
    for fore, aft in pairwise(bands):
        shared = [
            (max(a_left, b_left), min(a_right, b_right), first, second)
            for a_left, a_right, first in fore.cells
            for b_left, b_right, second in aft.cells
        ]
        spine = next(each for each in shared if each[0] < 0 < each[1])
        if spine[2] != spine[3]:
            doors.append(door_at(len(doors), 0, fore.bottom, True, spine[2], spine[3]))
        sides = [each for each in shared if each is not spine and each[1] - each[0] >= 3]
        if fore.kind == aft.kind == "pair":
            random.shuffle(sides)
            sides = [each for rank, each in enumerate(sides) if rank == 0 or random.random() < 0.7]
        else:
            sides = [each for each in sides if "hall" in (fore.kind, aft.kind) and random.random() < 0.4]
        for left, right, first, second in sides:
            doors.append(door_at(len(doors), (left + right) / 2, fore.bottom, True, first, second))
    return doors


def _airlocks(bands: list[Band], spaces: list[Room], doors: list[Door], random: Random) -> None:
    """A room that is called an airlock has the outer door itself. Others get a chamber on the hull."""
    names = {each.id: each.name for each in spaces}
    walls = [
        (band, side, band.cells[0 if side < 0 else -1][2])
        for band in bands
        if band.kind in ("pair", "hall")
        for side in (-1, 1)
    ]
    named = [each for each in walls if AIRLOCK.search(names[each[2]])]
    chosen = random.choice(walls)[0]
    for band, side, room in named or [each for each in walls if each[0] is chosen]:
        x, y = side * band.edge[1][0], (band.edge[1][1] + band.edge[2][1]) / 2
        if not named:
            chamber, outer = f"airlock:{len(doors)}", x + side * CHAMBER
            floor = box(min(x, outer), y - CHAMBER / 2, max(x, outer), y + CHAMBER / 2)
            spaces.append(
                Room(chamber, "Airlock", "airlock", floor, ((x + outer) / 2, y), (CHAMBER, CHAMBER))
            )
            doors.append(door_at(len(doors), x, y, False, room, chamber))
            x, room = outer, chamber
        doors.append(door_at(len(doors), x, y, False, room, None))
