"""The outside of a ship: its plating, fins and engines."""

from math import hypot
from random import Random

from drifting.maps.plan import Point, Trim, box

PLATING = 0.7


def outline(starboard: list[Point]) -> list[Point]:
    """The hull: the starboard wall pushed outwards, and its mirror image."""
    wall = list(dict.fromkeys([(0.0, starboard[0][1]), *starboard, (0.0, starboard[-1][1])]))
    pushed = []
    for before, (x, y), after in zip(wall, wall[1:], wall[2:], strict=False):
        (ax, ay), (bx, by) = _outward(before, (x, y)), _outward((x, y), after)
        mitre = PLATING / max(0.5, 1 + ax * bx + ay * by)
        pushed.append((x + (ax + bx) * mitre, y + (ay + by) * mitre))
    return [*pushed, *((-x, y) for x, y in reversed(pushed))]


def _outward(start: Point, end: Point) -> Point:
    length = hypot(end[0] - start[0], end[1] - start[1])
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def ship_trim(edges: list[list[Point]], random: Random) -> list[Trim]:
    """Engines, fins and whiskers for the bands whose starboard walls are given."""
    (nose, _), (cheek, cheek_y), _ = edges[0]
    (tail, stern_top), _, (transom, end) = edges[-1]
    half = [
        each
        for x in random.choice(((0.5,), (0.0, 0.66)))
        for each in _engine(x * transom, end, transom / 3.6)
    ]
    span = max(edges[-2][1][0] + 1.5, tail + 4.5)
    if random.random() < 0.5:
        sweep = random.choice((1.5, 3.5))
        fin = ((tail - 2, stern_top - 3), (span, stern_top + 2), (span, end + sweep), (tail - 2, end - 1.5))
        half.append(Trim("fin", fin))
    else:
        strut = (
            (tail - 1, stern_top),
            (span - 1, stern_top + 2),
            (span - 1, end - 1.5),
            (tail - 1, end - 2.5),
        )
        half += [Trim("fin", strut), *_engine(span - 1.3, end + 0.3, 1.1)]
        half.append(Trim("pod", box(span - 2.7, stern_top + 1, span + 0.1, end + 1, cut=0.8)))
    whisker = random.choice(("probe", "prongs", "canards"))
    if whisker == "probe":
        half.append(Trim("fin", ((0, -3), (nose * 0.7, 0), (-nose * 0.7, 0))))
    elif whisker == "prongs":
        half.append(Trim("fin", ((cheek - 1.6, cheek_y), (cheek - 0.6, -2), (cheek + 1.4, cheek_y + 3))))
    else:
        half.append(Trim("fin", ((cheek - 2, cheek_y - 2), (cheek + 4, cheek_y + 2), (cheek, cheek_y + 3))))
    mirrored = [Trim(each.kind, tuple((-x, y) for x, y in each.polygon)) for each in half]
    return [*half, *(b for a, b in zip(half, mirrored, strict=True) if set(a.polygon) != set(b.polygon))]


def _engine(x: float, y: float, radius: float) -> list[Trim]:
    mouth = y + 2.2
    flame = ((x - radius * 0.75, mouth), (x + radius * 0.75, mouth), (x, mouth + 1.3 * radius))
    bell = ((x - radius * 0.6, y), (x + radius * 0.6, y), (x + radius, mouth), (x - radius, mouth))
    return [Trim("flame", flame), Trim("nozzle", bell)]
