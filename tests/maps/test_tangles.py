from random import Random

import numpy as np

from drifting.maps.layout import Layout, in_order
from drifting.maps.segments import distinct
from drifting.maps.tangles import Tangle
from drifting.maps.walls import has_length, wall


def scribbles(random, count):
    def spot():
        return random.randrange(20), random.randrange(20)

    walls = (wall(random.choice(["wall", "door", "ledge"]), spot(), spot()) for _ in range(count))
    return list(dict.fromkeys(filter(has_length, walls)))


def test_two_crossed_walls_are_one_crossing_counted_from_each():
    layout = Layout(20, 20, [wall("wall", (0, 5), (10, 5))])
    assert layout.tangle_with([wall("wall", (5, 0), (5, 10))]) == Tangle(lines=2, neighbours=4, crossings=2)


def test_a_tangle_counted_edit_by_edit_is_the_one_counted_afresh():
    random = Random(1)
    pool, layout = scribbles(random, 60), Layout(20, 20, [])
    for _ in range(10):
        layout.tangle_with([])
        layout = Layout(20, 20, random.sample(pool[5:], random.randrange(40)), like=layout)
        assert layout.tangle_with(pool[:5]) == Layout(20, 20, [*layout.walls, *pool[:5]]).tangle_with([])


def test_the_quicker_sorts_agree_with_the_plain_ones():
    walls = scribbles(Random(2), 200)
    assert in_order(walls) == sorted(walls)
    ends = np.array([each.ends[0] for each in walls])
    assert np.array_equal(distinct(ends), np.unique(ends, axis=0))
