"""Lays out separate buildings: a station's modules joined by tubes, or a camp's huts joined by paths."""

from math import ceil, cos, pi, sin, sqrt
from random import Random

from drifting.maps.plan import DeckPlan, Door, Point, Room, Style, Trim, box, door_at, finish
from drifting.maps.room_names import AIRLOCK, room_ids

PITCH = (13.0, 11.0)  # from one plot to the next
WAY = 1.1  # half the width of a tube or path
Plot = tuple[int, int]


def site(names: list[str], style: Style, random: Random) -> DeckPlan:
    plots = _plots(len(names), random)
    ids = room_ids(names)
    names = random.sample(names, len(names))
    # The last plot is on the southern edge, where the way out is.
    names.sort(key=lambda name: bool(AIRLOCK.search(name)))
    rooms: dict[Plot, Room] = {}
    bounds: dict[Plot, tuple[float, float, float, float]] = {}
    for plot, name in zip(plots, names, strict=True):
        loose = 0.5 if style == "site" else 0
        x, y = (pitch * step + random.uniform(-loose, loose) for pitch, step in zip(PITCH, plot, strict=True))
        half_width = 5.2 if len(name) > 9 else random.choice((4.4, 4.8, 5.2))
        half_height = random.choice((3.4, 3.8, 4.2))
        bounds[plot] = x - half_width, y - half_height, x + half_width, y + half_height
        floor = box(*bounds[plot], cut=random.choice((0.5, 1.2, 1.8)))
        rooms[plot] = Room(ids[name], name, "room", floor, (x, y), (2 * half_width - 1, 2 * half_height - 3))
    ways: list[Room] = []
    doors: list[Door] = []
    for first, second in _links(plots, random):
        x, y = PITCH[0] * first[0], PITCH[1] * first[1]
        southwards = first[0] == second[0]
        if southwards:
            ends = (x, bounds[first][3]), (x, bounds[second][1])
            floor = box(x - WAY, ends[0][1], x + WAY, ends[1][1])
        else:
            ends = (bounds[first][2], y), (bounds[second][0], y)
            floor = box(ends[0][0], y - WAY, ends[1][0], y + WAY)
        way, centre = f"corridor:{len(ways)}", ((ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2)
        if style == "site":
            ways.append(Room(way, "Path", "path", floor, centre, (2, 2)))
        else:
            ways.append(Room(way, "Corridor", "corridor", floor, centre, (2, 2)))
        for plot, end in zip((first, second), ends, strict=True):
            doors.append(door_at(len(doors), *end, southwards, rooms[plot].id, way))
    last = plots[-1]
    doors.append(door_at(len(doors), PITCH[0] * last[0], bounds[last][3], True, rooms[last].id, None))
    hull, trim = _grounds(plots, random) if style == "site" else _truss(plots)
    return finish(style, hull, trim, [*rooms.values(), *ways], doors)


def _plots(count: int, random: Random) -> list[Plot]:
    """Plots on an upright grid, row by row. Only the sides have gaps, so the rest hang together."""
    columns = 2 if count <= 6 else max(3, round(sqrt(count / 1.5)))
    rows = ceil(count / columns) + (columns == 3 and count % 3 == 0 and count < 15)
    spare = [(column, row) for column in {0, columns - 1} - {columns // 2} for row in range(rows)]
    gaps = random.sample(spare, columns * rows - count)
    return [(column, row) for row in range(rows) for column in range(columns) if (column, row) not in gaps]


def _links(plots: list[Plot], random: Random) -> list[tuple[Plot, Plot]]:
    """A random spanning tree, and some of the links that close a loop."""
    links = [(a, b) for a in plots for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in plots]
    random.shuffle(links)
    group = {plot: {plot} for plot in plots}
    tree, loops = [], []
    for first, second in links:
        if group[first] is group[second]:
            loops.append((first, second))
        else:
            tree.append((first, second))
            joined = group[first] | group[second]
            group.update(dict.fromkeys(joined, joined))
    return sorted(tree + loops[: ceil(len(loops) * 0.6)])


def _extent(plots: list[Plot]) -> Point:
    return PITCH[0] * max(column for column, _ in plots), PITCH[1] * plots[-1][1]


def _grounds(plots: list[Plot], random: Random) -> tuple[list[Point], list[Trim]]:
    """A ragged clearing, with boulders at its edge."""
    right, bottom = _extent(plots)
    clearing = []
    for step in range(56):
        across, down = cos(step * pi / 28), sin(step * pi / 28)
        squaring = (across**12 + down**12) ** (-1 / 12)
        x = right / 2 + (right / 2 + 8.5 + random.random()) * across * squaring
        clearing.append((x, bottom / 2 + (bottom / 2 + 7.5 + random.random()) * down * squaring))
    rocks = []
    for x, y in random.sample(clearing, 9):
        sizes = [random.uniform(0.9, 1.6) for _ in range(6)]
        corners = ((x + size * cos(n * pi / 3), y + size * sin(n * pi / 3)) for n, size in enumerate(sizes))
        rocks.append(Trim("rock", tuple(corners)))
    return clearing, rocks


def _truss(plots: list[Plot]) -> tuple[list[Point], list[Trim]]:
    """The frame that the modules are bolted to, with solar panels at its head."""
    right, bottom = _extent(plots)
    panels = [box(x - 4, -9.5, x + 4, -6, cut=0.3) for x in (right / 2 - 9, right / 2, right / 2 + 9)]
    masts = [box(x - 0.3, -6, x + 0.3, -4) for x in (right / 2 - 9, right / 2, right / 2 + 9)]
    trim = [*(Trim("pod", each) for each in masts), *(Trim("fin", each) for each in panels)]
    return list(box(-6.2, -5.2, right + 6.2, bottom + 5.2, cut=2)), trim
