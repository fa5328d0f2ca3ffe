"""Where visitors to a map would come in."""

from collections.abc import Sequence

import shapely

from drifting.maps.layout import Layout
from drifting.maps.plan import Point, Room
from drifting.maps.walls import Wall, along

_FROM_THE_DOOR = 1.3  # metres: the middle of an airlock chamber


def entrance(layout: Layout, rooms: Sequence[Room], in_space: bool) -> Point | None:
    """Just inside the outer door of a generated map. Any other map's way in is taken to be the airlock,
    or else the door, nearest its edge: outside it, unless that is space.
    """
    if rooms:
        floor = shapely.union_all([shapely.Polygon(each.polygon) for each in rooms])
        for door in layout.doors.values():
            indoors = [spot for spot in _either_side(door) if shapely.intersects_xy(floor, *spot)]
            if len(indoors) == 1:
                return layout.clear_of_walls(indoors[0])
    if not layout.doors:
        return None

    def from_the_edge(spot: Point) -> float:
        return min(*spot, layout.width - spot[0], layout.height - spot[1])

    door = min(layout.doors.values(), key=lambda each: (each.kind != "airlock", from_the_edge(each.centre)))
    outside, inside = sorted(_either_side(door), key=from_the_edge)
    return layout.clear_of_walls(inside if in_space or not layout.holds(outside) else outside)


def _either_side(door: Wall) -> list[Point]:
    x, y = door.centre
    square_on = x + door.y1 - door.y2, y + door.x2 - door.x1
    return [along(door.centre, square_on, metres) for metres in (_FROM_THE_DOOR, -_FROM_THE_DOOR)]
