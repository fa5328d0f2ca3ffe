import subprocess
import sys
from math import dist

import pytest

from drifting.maps.plan import box
from drifting.table import codec, snapshots
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.state import State, apply_all
from tests.table.maps.map_table import ADA, BEN, DOOR, SPACE_MAN, Aboard, two_rooms


def walls(table):
    return sorted((each["kind"], *each["line"]) for each in table.ground(SPACE_MAN, "walls"))


def test_a_door_drawn_roughly_along_a_wall_is_cut_into_it():
    table = Aboard()
    table.draw("wall", (10, 0), (10, 10))
    table.draw("wall", (5, 5), (9.95, 5))
    table.draw("door", (10.1, 6), (10.05, 7))
    assert walls(table) == [
        ("door", 10.05, 7, 10.1, 6),
        ("wall", 5, 5, 9.95, 5),
        ("wall", 10, 0, 10.1, 6),
        ("wall", 10, 10, 10.05, 7),
    ]


def test_drawing_over_a_door_changes_its_kind_and_erasing_leaves_a_gap():
    table = two_rooms()
    table.draw("window", (10, 6), (10, 4))
    assert [each[0] for each in walls(table)] == ["wall", "wall", "window"]
    table.on_map("map_erase", ids=[DOOR])
    table.do("walk", ADA, who="vex", to=(13, 5))
    assert table.at("vex") == (13, 5)


def test_setting_the_scale_moves_everything_with_the_picture():
    table = two_rooms()
    table.on_map("door", door=DOOR)
    table.on_map("map_scale", points=[(0, 0), (4, 3)], metres=10)
    chart = table.chart(ADA)
    assert (chart["width"], table.at("grub"), chart["open_doors"]) == (
        40,
        (30, 10),
        ["20000_8000_20000_12000"],
    )
    assert "Grub" in table.names(ADA)
    with pytest.raises(Refused, match="sides are from 1 to 2,000 m"):
        table.on_map("map_scale", points=[(1, 1), (1, 1)], metres=10)


def test_people_on_different_maps_get_only_their_own():
    table = two_rooms()
    table.do("map_generate", name="The derelict", seed=1)
    assert len(table.view(BEN)["maps"]) == 1
    table.do("place", who=["moss"], map=table.view(SPACE_MAN)["maps"][1]["id"])
    assert [[each["name"] for each in table.view(seat)["maps"]] for seat in (ADA, BEN)] == [
        ["A blank map"],
        ["The derelict"],
    ]
    assert "out of reach" in table.do("attack", who="vex", target="moss", weapon="fist")[0]


def test_players_cannot_change_a_map():
    with pytest.raises(Forbidden):
        two_rooms().on_map("map_fog", ADA, mode="reveal")


def a_busy_evening(table):
    table.draw("climb", *box(1, 1, 3, 3))
    table.draw("ledge", (1, 8), (4, 8))
    table.on_map("door", ADA, door=DOOR)
    table.do("walk", ADA, who="vex", to=(14, 5))
    table.do("disarm", who="vex", target="grub", dice=[10, 20])
    table.on_map("map_fog", mode="hide", points=box(16, 0, 20, 10))
    table.on_map("map_scale", points=[(0, 0), (1, 0)], metres=2)
    table.on_map("map_erase", ids=[each["id"] for each in table.ground(SPACE_MAN, "terrain")])
    table.do("map_generate", style="site")
    table.on_map("map_remove")


def test_undo_takes_back_all_that_was_done_and_seen():
    table = two_rooms()
    before, depth = table.state, len(table.state.undo)
    a_busy_evening(table)
    while len(table.state.undo) > depth:
        table.do("undo")
    assert table.state.parts == before.parts
    assert table.names(ADA) == {"Vex", "Moss"}


def test_maps_survive_being_stored():
    table = two_rooms()
    a_busy_evening(table)
    table.do("undo")
    table.on_map("ping", ADA, at=(1, 2))
    assert table.chart(BEN)["pings"][0]["at"] == (1, 2)
    replayed = apply_all(State(), [codec.load_event(codec.dump_event(each)) for each in table.events])
    assert replayed == snapshots.load_state(snapshots.dump_state(table.state)) == table.state


def test_a_server_loads_no_geometry_until_a_map_needs_it():
    code = "import sys, drifting.server.app; print({'shapely', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_crew_are_put_down_apart_but_within_reach():
    table = Aboard()
    table.on_map("place", who=["vex", "moss"])
    assert 1.8 < dist(table.at("vex"), table.at("moss")) <= 2
