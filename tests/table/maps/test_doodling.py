from random import Random

import pytest
import shapely

from drifting.table import snapshots
from drifting.table.core.refusal import Refused
from tests.table.maps.map_table import ADA, SPACE_MAN, TV, Aboard

KINDS = ["wall", "wall", "door", "airlock", "window", "ledge", "climb", "swim"]


@pytest.mark.parametrize("seed", range(2))
def test_however_a_map_is_scribbled_on_no_walk_crosses_a_wall(seed):
    random, table = Random(seed), Aboard(width=40, height=36)

    def spot():
        """Often on a coarse grid, so that things coincide, and sometimes off the map."""
        if random.random() < 0.6:
            return 4 * random.randint(0, 10), 4 * random.randint(0, 9)
        return random.uniform(-2, 42), random.uniform(-2, 38)

    def spots(fewest):
        return [spot() for _ in range(random.randint(fewest, fewest + 2))]

    table.put("vex", *spot())
    table.put("moss", *spot())
    walked = 0
    for _ in range(60):
        walls = table.ground(SPACE_MAN, "walls")
        some_wall = random.choice(walls)["id"] if walls else "none"
        verb, fields = random.choice(
            [
                *[("map_draw", {"kind": random.choice(KINDS), "points": spots(2)})] * 3,
                (
                    "map_fog",
                    {"mode": random.choice(["reveal", "watch", "hide", "forget"]), "points": spots(3)},
                ),
                ("map_scale", {"points": [(0, 0), (1, 0)], "metres": random.uniform(0.9, 1.1)}),
                ("map_erase", {"ids": [some_wall]}),
                ("door", {"door": some_wall}),
                ("place", {"who": ["vex"], "at": spot()}),
            ]
        )
        try:
            table.on_map(verb, **fields)
        except Refused:
            continue
        to = [each + random.uniform(-5, 5) for each in table.at("vex")]
        if path := table.preview(ADA, "vex", to)["path"]:
            table.do("walk", ADA, who="vex", to=to)
            fixed = [
                each["line"]
                for each in table.ground(SPACE_MAN, "walls")
                if each["kind"] in ("wall", "window")
            ]
            assert not shapely.MultiLineString([(a[:2], a[2:]) for a in fixed]).intersects(
                shapely.LineString(path)
            )
            walked += 1
        known = shapely.MultiPoint(
            [(0, 0), *(point for ring in table.ground(TV, "explored") for point in ring)]
        )
        assert known.bounds[2] <= table.chart(TV)["width"] + 0.1
    assert walked
    assert snapshots.load_state(snapshots.dump_state(table.state)) == table.state
