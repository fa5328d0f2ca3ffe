import subprocess
import sys
from itertools import combinations

import pytest
from shapely import LineString, Point, Polygon

from drifting.errors import BadInput
from drifting.maps.deck import generate

STYLES = ["ship", "station", "site"]


@pytest.mark.parametrize("style", STYLES)
def test_every_room_can_be_reached_and_one_leads_outside(style):
    for size in range(4, 61):
        for seed in range(4):
            plan = generate(seed + size, size, style=style)
            reached = [plan.rooms[0].id]
            for room in reached:
                reached += [each for each in plan.neighbours[room] if each not in reached]
            assert len(reached) == len(plan.rooms) == size
            assert plan.airlock_rooms


@pytest.mark.parametrize("style", STYLES)
def test_rooms_do_not_overlap_and_each_door_is_in_the_walls_of_both_its_rooms(style):
    for seed, size in enumerate([*range(4, 17), 25, 44]):
        plan = generate(seed, size, style=style)
        floors = {each.id: Polygon(each.polygon) for each in (*plan.rooms, *plan.corridors)}
        assert all(floors[each.id].contains(Point(each.centre)) for each in plan.rooms)
        assert all(Polygon(plan.hull).contains(floors[each.id]) for each in plan.rooms)
        assert all(a.intersection(b).area < 0.05 for a, b in combinations(floors.values(), 2))
        for door in plan.doors:
            for side in filter(None, door.between):
                assert floors[side].exterior.buffer(0.02).contains(LineString([door.a, door.b]))


def test_a_ship_of_ten_rooms_has_a_loop_and_doors_between_all_neighbours():
    for seed in range(20):
        plan = generate(seed)
        links = [(a, b) for a, others in plan.neighbours.items() for b in others]
        assert len(links) / 2 >= len(plan.rooms)
        assert all(plan.doors_between(a, b) for a, b in links)


def test_given_names_are_all_there_with_the_bridge_forward_and_the_engines_aft():
    names = ["Engines", "Galley", "Airlock", "Bridge", "Nest", "Sick Bay", "Vents"]
    plan = generate(3, names=names)
    assert sorted(each.name for each in plan.rooms) == sorted(names)
    assert (plan.rooms[0].name, plan.rooms[-1].name) == ("Bridge", "Engines")
    assert plan.airlock_rooms == ("airlock",)
    assert plan.room("Sick Bay").id == "sick-bay"


def test_a_seed_always_gives_the_same_plan_and_seeds_differ():
    assert generate(7) == generate(7)
    assert len({generate(seed).hull for seed in range(20)}) == 20


def test_too_many_rooms_are_refused():
    with pytest.raises(BadInput, match="from 4 to 60 rooms, not 61"):
        generate(1, 61)


def test_the_generator_loads_no_heavy_library():
    code = "import sys, drifting.maps.deck; print({'numpy', 'shapely', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
