"""Changes to the size, walls and slow ground of a map."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist

from drifting.adjustable import adjustable
from drifting.maps.plan import Point, Polygon
from drifting.maps.walls import MOST_METRES, MOST_WALLS, Wall, has_length, wall
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Token, WeaponSpot
from drifting.table.core.refusal import Refused
from drifting.table.maps import lookups
from drifting.table.maps.records import Doors, DoorsSeen, Floor, Pin, SlowGround, TerrainKind, WallBatch

MOST_MAPS = adjustable("maps", 50)
MOST_SLOW_GROUND = 500
MOST_SLOW_CORNERS = 4_000
_BATCH = 250
_ON_THE_LINE = 0.15  # a wall this close along a new one is replaced by it


def add_map(draft: Draft, chart: Map, walls: Sequence[Wall] = (), opened: Iterable[str] = ()) -> None:
    if len(draft.state.of(Map)) >= MOST_MAPS:
        raise Refused(f"A table has at most {MOST_MAPS} maps. Remove one first.")
    add_walls(draft, chart.id, walls)
    if swings := dict.fromkeys(opened, 1):
        draft.put(Doors(id=chart.id, swings=swings))
    revise(draft, chart)


def revise(draft: Draft, chart: Map) -> None:
    """Stores a map under a new revision. The ids of batches and of slow ground are digests already."""
    state = draft.state
    batches = [each for each in state.of(WallBatch).values() if each.map == chart.id]
    slow = [each.id for each in state.of(SlowGround).values() if each.map == chart.id]
    if sum(len(each.walls) for each in batches) > MOST_WALLS or len(slow) > MOST_SLOW_GROUND:
        raise Refused(f"A map has at most {MOST_WALLS:,} walls and {MOST_SLOW_GROUND} areas of slow ground.")
    contents = sorted([*(each.id for each in batches), *slow])
    draft.put(
        replace(
            chart, revision=lookups.digest(chart.width, chart.height, state.of(Floor).get(chart.id), contents)
        )
    )


def add_walls(draft: Draft, map_id: str, walls: Sequence[Wall]) -> None:
    for start in range(0, len(walls), _BATCH):
        if batch := tuple(filter(has_length, walls[start : start + _BATCH])):
            draft.put(WallBatch(id=lookups.digest(map_id, batch), map=map_id, walls=batch))


def add_slow_ground(draft: Draft, map_id: str, kind: TerrainKind, outline: Polygon) -> None:
    draft.put(SlowGround(id=lookups.digest(map_id, kind, outline), map=map_id, kind=kind, outline=outline))


def draw_slow_ground(draft: Draft, map_id: str, kind: TerrainKind, outline: Polygon) -> None:
    from drifting.maps.tangles import refuse_tangle

    outlines = [
        outline,
        *(each.outline for each in draft.state.of(SlowGround).values() if each.map == map_id),
    ]
    sides = [side for each in outlines for side in pairwise((*each, each[0]))]
    if len(sides) > MOST_SLOW_CORNERS:
        raise Refused(f"A map's slow ground has at most {MOST_SLOW_CORNERS:,} corners. Erase some first.")
    refuse_tangle(sides, "The edges of the slow ground", "erase some, or draw a simpler shape")
    add_slow_ground(draft, map_id, kind, outline)


def remove_walls(draft: Draft, map_id: str, unwanted: Collection[Wall]) -> None:
    gone = set(unwanted)
    for batch in list(draft.state.of(WallBatch).values()):
        if batch.map == map_id and not gone.isdisjoint(batch.walls):
            draft.drop(batch)
            add_walls(draft, map_id, [each for each in batch.walls if each not in gone])
    doors = before = lookups.doors_on(draft.state, map_id)
    for door in (each.id for each in unwanted if each.opens):
        doors = replace(
            lookups.swung(doors, door, False), locked=tuple(each for each in doors.locked if each != door)
        )
    if doors != before:
        draft.put(doors)


def draw(draft: Draft, chart: Map, new: Sequence[Wall]) -> None:
    """A new wall replaces the stretch of any old one that it lies along: that is how a door is cut."""
    layout = lookups.geometry_of(draft.state, chart.id).layout
    layout.tangle_with(new).check("The walls", "erase some, or draw a simpler line")
    remains: dict[Wall, list[Wall]] = {}
    added: list[Wall] = []
    for each in new:
        for old in layout.alongside(each, _ON_THE_LINE):
            remains[old] = [piece for part in remains.get(old, [old]) for piece in _outside(part, each)]
        added = [*(piece for part in added for piece in _outside(part, each)), each]
    left = dict.fromkeys((*(piece for old in sorted(remains) for piece in remains[old]), *added))
    remove_walls(draft, chart.id, sorted(remains.keys() - left))
    add_walls(draft, chart.id, [each for each in left if each not in remains])


def _outside(old: Wall, new: Wall) -> Iterator[Wall]:
    """What is left of an old wall, joined up to the new one's ends."""
    (x, y), length = new.ends[0], new.length
    dx, dy = (new.x2 - x) / length, (new.y2 - y) / length
    (start, start_off, first), (end, end_off, last) = sorted(
        ((px - x) * dx + (py - y) * dy, (px - x) * dy - (py - y) * dx, (px, py)) for px, py in old.ends
    )
    shared = max(start, 0), min(end, length)
    slope = (end_off - start_off) / (end - start or 1)
    overlaps = shared[1] - shared[0] >= min(_ON_THE_LINE, 0.9 * old.length) and abs(slope) < 0.3
    if not overlaps or any(abs(start_off + slope * (each - start)) > _ON_THE_LINE for each in shared):
        yield old
        return
    pieces = [
        *([(first, new.ends[0])] if start < 0 else []),
        *([(new.ends[1], last)] if end > length else []),
    ]
    for one, other in pieces:
        piece = (
            wall(old.kind, one, other, old.drop)
            if first == old.ends[0]
            else wall(old.kind, other, one, old.drop)
        )
        if has_length(piece):
            yield piece


def rescale(draft: Draft, chart: Map, first: Point, second: Point, metres: float) -> None:
    """Makes two points so many metres apart, and moves everything on the map with the picture."""
    from drifting.table.maps import fog

    state, factor = draft.state, metres / max(dist(first, second), 1e-9)
    width, height = chart.width * factor, chart.height * factor
    if max(width, height) > MOST_METRES or min(width, height) < 1:
        raise Refused(
            f"A map's sides are from 1 to {MOST_METRES:,} m. Check the two points and the distance."
        )

    def scaled(point: Point) -> Point:
        return round(point[0] * factor, 3), round(point[1] * factor, 3)

    walls = {
        each: wall(each.kind, scaled(each.ends[0]), scaled(each.ends[1]), each.drop)
        for each in lookups.geometry_of(state, chart.id).layout.walls
    }
    renamed = {old.id: new.id for old, new in walls.items() if old.opens}

    def rekeyed(swings: dict[str, int]) -> dict[str, int]:
        return {renamed[door]: count for door, count in swings.items() if door in renamed}

    doors = lookups.doors_on(state, chart.id)
    remove_walls(draft, chart.id, walls)
    add_walls(draft, chart.id, list(walls.values()))
    draft.put(
        Doors(id=chart.id, swings=rekeyed(doors.swings), locked=tuple(renamed[each] for each in doors.locked))
    )
    for seen in [each for each in state.of(DoorsSeen).values() if each.map == chart.id]:
        draft.put(replace(seen, swings=rekeyed(seen.swings)))
    for slow in [each for each in state.of(SlowGround).values() if each.map == chart.id]:
        draft.drop(slow)
        add_slow_ground(draft, chart.id, slow.kind, tuple(map(scaled, slow.outline)))
    things: list[Token | WeaponSpot | Pin] = [
        *state.of(Token).values(),
        *state.of(WeaponSpot).values(),
        *state.of(Pin).values(),
    ]
    for thing in (each for each in things if each.map == chart.id):
        draft.put(replace(thing, at=scaled(thing.at)))
    fog.rescale(draft, chart, factor)
    revise(draft, replace(chart, width=round(width, 3), height=round(height, 3)))
