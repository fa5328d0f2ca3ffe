from itertools import pairwise
from random import Random
from unittest.mock import Mock

import pytest
import shapely

from drifting.maps import paths
from drifting.maps.air import Air
from drifting.maps.deck import generate
from drifting.maps.fittings import fittings
from drifting.maps.layout import Layout
from drifting.maps.paths import Terrain, find_path
from drifting.maps.plan import box
from drifting.maps.walls import plan_walls
from tests.maps.small_maps import SHUT, layout, run

LEVEL = Terrain()


def test_a_path_goes_round_the_nearer_end_of_a_wall():
    path = find_path(layout(run((5, 2), (5, 14))), SHUT, (2, 6), (8, 6), LEVEL)
    assert LEVEL.metres(path) == pytest.approx(10.6, abs=0.1)
    assert min(y for _, y in path) < 2


@pytest.mark.parametrize("kind", ["wall", "door", "window", "ledge"])
def test_nothing_drawn_can_be_walked_through(kind):
    assert find_path(layout(run((5, 0), (5, 20), kind=kind)), SHUT, (2, 6), (8, 6), LEVEL) is None


def test_a_search_for_a_spot_in_a_shut_room_ends_after_a_few_steps(monkeypatch):
    crates = [run(*box(x, y, x + 1, y + 1), (x, y)) for x in range(2, 60, 4) for y in range(2, 60, 4)]
    looks = Mock(wraps=paths.look)
    monkeypatch.setattr(paths, "look", looks)
    assert find_path(layout(*crates, size=(60, 60)), SHUT, (1, 1), (30.5, 30.5), LEVEL) is None
    assert looks.call_count <= 2


def test_slow_ground_costs_more_and_the_slower_of_two_patches_counts():
    terrain = Terrain([(box(4, 0, 8, 20), 2), (box(7, 0, 9, 20), 4)])
    assert terrain.metres([(2, 5), (12, 5)]) == pytest.approx(5 + 3 * 2 + 2 * 4)
    assert terrain.cut([(2, 5), (12, 5)], 10)[-1] == pytest.approx((7.5, 5), abs=0.01)


def test_a_path_skirts_a_pond_when_that_is_cheaper():
    pond = Terrain([(box(4, 4, 8, 7), 4)])
    assert pond.metres(find_path(layout(), SHUT, (2, 5), (10, 5), pond)) < 9


def test_a_path_keeps_to_what_is_known():
    known = shapely.box(0, 4, 20, 20)
    path = find_path(layout(run((5, 2), (5, 14))), SHUT, (2, 6), (8, 6), LEVEL, known)
    assert max(y for _, y in path) > 14


@pytest.mark.parametrize("style", ["ship", "station"])
def test_with_the_doors_open_there_is_a_path_from_end_to_end(style):
    for seed in range(4):
        plan = generate(seed, 14, style=style)
        where = Layout(plan.width, plan.height, plan_walls(plan, fittings(plan)))
        opened = frozenset(where.doors)
        path = find_path(where, opened, plan.rooms[0].centre, plan.rooms[-2].centre, LEVEL)
        assert all(where.unobstructed(a, b, opened) for a, b in pairwise(path))


def test_vacuum_spreads_from_an_open_airlock_through_open_doors_only():
    plan = generate(2, names=["Bridge", "Airlock", "Galley", "Bunks", "Brig", "Engines"])
    where = Layout(plan.width, plan.height, plan_walls(plan))
    air = Air(where, in_space=True)

    def airless(*doors):
        opened = frozenset(
            key
            for key, each in where.doors.items()
            for door in doors
            if each.centre == pytest.approx(door.centre)
        )
        return {room.id for room in plan.rooms if air.vacuum(opened).contains(shapely.Point(room.centre))}

    [outer] = [each for each in plan.doors if each.kind == "airlock"]
    onward = plan.neighbours["airlock"][0]
    assert airless() == airless(*plan.doors_between("airlock", onward)) == set()
    assert airless(outer) == {"airlock"}
    assert airless(outer, *plan.doors_between("airlock", onward)) == {"airlock", onward}
    assert air.vacuum(SHUT).contains(shapely.Point(0.5, 9))


@pytest.mark.parametrize("seed", range(3))
def test_the_cost_of_slow_ground_agrees_with_shapely(seed):
    random = Random(seed)

    def points(count):
        return tuple((random.uniform(0, 20), random.uniform(0, 20)) for _ in range(count))

    terrain = Terrain([(points(7), 2), (points(7), 2), (box(8, 8, 10, 10), 4)])
    for start, end in pairwise(points(30)):
        line = shapely.LineString([start, end])
        extra = sum((cost - 1) * line.intersection(ground).length for ground, cost in terrain.patches)
        assert terrain.metres((start, end)) == pytest.approx(line.length + extra)
