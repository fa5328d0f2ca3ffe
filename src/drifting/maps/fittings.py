"""Crates and machinery for a generated plan, so that there is something to hide behind."""

from itertools import product
from random import Random

import shapely

from drifting.maps.plan import DeckPlan, Polygon, box
from drifting.maps.room_names import AFT, ROOMY

_GANGWAY = 0.8  # metres left clear round each fitting
_DOORWAY = 1.7
_MIDDLE = 3.2  # for the room's name, and for whoever is put in the room


def fittings(plan: DeckPlan) -> list[Polygon]:
    random, placed = Random(repr(plan.hull)), []
    doors = shapely.MultiPoint([each.centre for each in plan.doors])
    for room in plan.rooms:
        (x, y), floor = room.centre, shapely.Polygon(room.polygon)
        free = floor.buffer(-_GANGWAY).difference(doors.buffer(_DOORWAY))
        free = free.difference(shapely.box(x - _MIDDLE, y - 1.2, x + _MIDDLE, y + 1.2))
        if AFT.search(room.name):
            shapes = [box(x + dx - 1.2, y - 1.6, x + dx + 1.2, y + 0.8, cut=0.7) for dx in (-4.6, 4.6)]
            wanted = 2
        else:
            spots = product((x + step * 0.8 for step in range(-12, 13)), (y - 1.8, y, y + 1.8))
            shapes = [box(a - half, b - 0.5, a + half, b + 0.5) for a, b in spots for half in (0.5, 1)]
            random.shuffle(shapes)
            wanted = 5 if ROOMY.search(room.name) else random.choice((1, 2))
        for shape in shapes:
            if wanted and free.contains(fitting := shapely.Polygon(shape)):
                placed.append(tuple((round(a, 2), round(b, 2)) for a, b in shape))
                free, wanted = free.difference(fitting.buffer(_GANGWAY)), wanted - 1
    return placed
