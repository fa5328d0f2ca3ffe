from math import cos, sin, tau

import pytest

from drifting.errors import BadInput
from drifting.maps.uvtt import read_uvtt
from drifting.table.maps import fog
from tests.maps.small_maps import spots, uvtt
from tests.table.maps.map_table import Aboard


def star(step, middle=50, radius=45):
    """199 points round a circle, joined so many apart. Its sides cross 199 times for each step past one."""
    turns = (tau * step * each / 199 for each in range(199))
    return [(middle + radius * cos(turn), 50 + radius * sin(turn)) for turn in turns]


@pytest.mark.parametrize("kind", ["wall", "swim"])
def test_lines_that_cross_too_often_are_refused_even_a_few_at_a_time(kind):
    table = Aboard(100, 100)
    table.draw(kind, *star(15))
    with pytest.raises(BadInput, match="cross each other over 5,39"):
        table.draw(kind, *star(15, radius=44))


def test_a_file_of_tangled_walls_is_refused():
    tangle = spots(*((x / 20, y / 20) for x, y in star(90)))
    with pytest.raises(BadInput, match="a: its walls would cross each other"):
        read_uvtt(uvtt(line_of_sight=[tangle]), "a", 1.5)


def test_slow_ground_has_a_limit_on_its_corners():
    table = Aboard(100, 100)
    for ring in range(20):
        table.draw("climb", *star(1, radius=10 + ring))
    with pytest.raises(BadInput, match="at most 4,000 corners"):
        table.draw("climb", *star(1))


@pytest.mark.parametrize("mode", ["hide", "reveal"])
def test_fog_too_intricate_is_refused_and_can_be_painted_over(mode, monkeypatch):
    monkeypatch.setattr(fog, "MOST_FOG_CORNERS", 500)
    table = Aboard(400, 100)
    with pytest.raises(BadInput, match="cross each other"):
        table.on_map("map_fog", mode=mode, points=star(90))
    with pytest.raises(BadInput, match="at most 500 corners"):
        for middle in range(50, 400, 100):
            table.on_map("map_fog", mode=mode, points=star(1, middle))
    table.on_map("map_fog", mode=mode)
