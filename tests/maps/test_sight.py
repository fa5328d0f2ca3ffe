from math import cos, pi, sin
from random import Random

import numpy as np
import pytest
import shapely

from drifting.errors import BadInput
from drifting.maps.areas import area_of
from drifting.maps.deck import generate
from drifting.maps.layout import Layout
from drifting.maps.walls import has_length, plan_walls, wall
from tests.maps.small_maps import SHUT, layout, run


def sees(where, eye, point, opened=SHUT):
    by_wedges = bool(where.sight(eye, opened).sees(np.array([point]))[0])
    assert by_wedges == where.in_sight(eye, point, opened)
    return by_wedges


def test_sight_does_not_slip_through_the_joint_of_two_walls():
    corner = layout(run((5, 15), (5, 5)), run((5, 5), (15, 5)))
    assert not sees(corner, (8, 8), (2, 2))
    in_line = layout(run((5, 0), (5, 10)), run((5, 10), (5, 20)))
    assert not sees(in_line, (8, 10), (2, 10))
    assert not sees(in_line, (2, 10), (8, 10))


@pytest.mark.parametrize("gap", [0.002, 0.01, 0.04])
def test_a_hairline_gap_is_sealed(gap):
    for second in (run((5, 10 + gap), (5, 20)), run((0, 10 + gap), (4.9, 10 + gap), (5, 10 + gap), (5, 20))):
        assert not sees(layout(run((5, 0), (5, 10)), second), (8, 10 + gap / 2), (4.95, 10 + gap / 2))
    short_of_a_wall = layout(run((5, 0), (5, 10)), run((0, 10 + gap), (20, 10 + gap)))
    assert not sees(short_of_a_wall, (8, 10 + gap / 2), (2, 10 + gap / 2))


def test_the_seals_after_an_edit_are_those_of_a_map_made_afresh():
    random, walls, edited = Random(1), [], layout()

    def spot():
        return [2 * random.randint(0, 3) + random.uniform(0, 0.06) for _ in "xy"]

    for _ in range(40):
        walls = [
            *random.sample(walls, max(0, len(walls) - random.randint(0, 1))),
            wall("wall", spot(), spot()),
        ]
        edited = Layout(20, 20, walls, like=edited)
        assert np.array_equal(edited.segments, layout(walls).segments)
    assert len(edited.segments) > len(walls) + 20


def test_far_ground_is_made_out_down_a_corridor_but_not_through_a_chink():
    def made_out(where, eye):
        return area_of(where.sight(eye, SHUT).without_chinks(pi / 45, 20).outline)

    corridor = layout(run((0, 9), (90, 9)), run((0, 11), (90, 11)), size=(90, 20))
    assert made_out(corridor, (1, 10)).area == pytest.approx(180)
    for gap, farthest in ((0.3, 20), (2, 80)):
        for eye, x in (((10, 45), 20), ((80, 45), 70)):  # due west, the angles wrap round
            screen = layout(run((x, 39), (x, 45 - gap / 2)), run((x, 45 + gap / 2), (x, 51)), size=(90, 90))
            area = made_out(screen, eye)
            assert area.intersection(shapely.LineString([eye, (90 if x == 20 else 0, 45)])).length == (
                pytest.approx(farthest, abs=0.1)
            )
            assert area_of(screen.sight(eye, SHUT).outline).buffer(1e-6).covers(area)


def test_the_doors_about_an_eye_are_those_it_sees_on_any_side_and_not_those_behind_a_wall():
    west, east, behind = (run((x, 9), (x, 11), kind="door") for x in (2, 14, 18))
    where = layout(west, east, behind, run((16, 0), (16, 20)))
    sight = where.sight((10, 10), SHUT)
    assert where.doors_about(sight, 80) == [west[0].id, east[0].id]
    assert where.doors_about(sight, 5) == [east[0].id]


def test_an_arrow_slit_is_not_sealed():
    assert sees(layout(run((5, 0), (5, 10)), run((5, 10.1), (5, 20))), (8, 10.05), (2, 10.05))


def test_sight_passes_windows_ledges_and_open_doors():
    for kind, expected in {"wall": False, "door": False, "window": True, "ledge": True}.items():
        assert sees(layout(run((5, 0), (5, 20), kind=kind)), (2, 9), (8, 9)) is expected
    [door] = run((5, 0), (5, 20), kind="door")
    assert sees(layout([door]), (2, 9), (8, 9), frozenset([door.id]))


@pytest.mark.parametrize("count", [5, 60, 900])
def test_the_polygon_agrees_with_shapely_among_walls_that_cross(count):
    random = Random(count)
    walls = []
    for _ in range(count):
        x, y, turn, length = (
            random.uniform(3, 57),
            random.uniform(3, 57),
            random.uniform(0, pi),
            random.uniform(1, 9),
        )
        walls.append(wall("wall", (x, y), (x + length * cos(turn), y + length * sin(turn))))
    where = Layout(60, 60, walls)
    obstacles = shapely.MultiLineString(where.segments.reshape(-1, 2, 2).tolist())
    shapely.prepare(obstacles)
    for _ in range(8):
        eye = random.uniform(1, 59), random.uniform(1, 59)
        points = np.array([[random.gauss(each, 6) for each in eye] for _ in range(300)])
        expected = ~shapely.intersects(obstacles, shapely.linestrings([[eye, each] for each in points]))
        sight = where.sight(eye, SHUT)
        assert (sight.sees(points) == expected).all()
        assert (shapely.contains_xy(area_of(sight.outline), *points.T) == expected).all()


def test_an_eye_on_the_grid_agrees_with_a_straight_line_among_walls_on_the_grid():
    random = Random(1)
    for _ in range(15):
        starts = [(random.randrange(10), random.randrange(10)) for _ in range(50)]
        steps = [(0, 1), (1, 0), (0, 2), (2, 0)]
        walls = [
            wall("wall", (x, y), (x + dx, y + dy)) for x, y in starts for dx, dy in [random.choice(steps)]
        ]
        where = Layout(12, 12, list(filter(has_length, walls)))
        eye = random.randrange(12) + 0.5, random.randrange(12) + 0.5
        centres = [(x + 0.5, y + 0.5) for x in range(12) for y in range(12)]
        seen = where.sight(eye, SHUT).sees(np.array(centres))
        assert seen.tolist() == [where.in_sight(eye, each, SHUT) for each in centres]


@pytest.mark.parametrize("style", ["ship", "station", "site"])
def test_with_its_doors_shut_a_generated_room_shows_itself_and_nothing_else(style):
    for seed in range(5):
        plan = generate(seed, 7 + 4 * seed, style=style)
        where = Layout(plan.width, plan.height, plan_walls(plan))
        for room in plan.rooms:
            seen = area_of(where.sight(room.centre, SHUT).outline)
            assert seen.symmetric_difference(shapely.Polygon(room.polygon)).area < 0.2


def test_a_point_on_a_wall_is_moved_off_it_and_one_beside_a_wall_stays_on_its_side():
    where = layout(run((5, 0), (5, 20)))
    assert abs(where.clear_of_walls((5, 5))[0] - 5) >= 0.2
    assert where.clear_of_walls((4.99, 5))[0] <= 4.8
    assert where.clear_of_walls((3, 5)) == (3, 5)


def test_a_heap_of_walls_in_one_spot_is_refused():
    with pytest.raises(BadInput, match="on top of each other"):
        Layout(
            9,
            9,
            [
                wall("wall", (1 + n % 40 / 2000, 1), (1 + n % 40 / 1000, 1.001 + n // 40 / 1000))
                for n in range(2400)
            ],
        )
