from math import dist

import pytest

from drifting.maps.plan import box
from drifting.maps.walls import wall
from drifting.table.core.places import WeaponSpot
from drifting.table.core.refusal import Forbidden, Refused
from tests.table.maps.map_table import ADA, BEN, DOOR, SPACE_MAN, Aboard, two_rooms


def duel(grub=(6, 5), **size):
    """It is Vex's turn, and then Grub's."""
    table = Aboard(**size)
    table.put("vex", 5, 5)
    table.baddie("Grub", *grub)
    table.do("start", who=["vex", "grub"])
    return table


def in_melee():
    table = duel()
    table.do("manoeuvre", who="grub", target="vex", dice=[20, 5])
    return table


def test_a_move_is_ten_metres_in_as_many_parts_as_one_likes():
    table = duel()
    table.do("walk", ADA, who="vex", to=(11, 5))
    preview = table.preview(ADA, "vex", (17, 5))
    assert (preview["metres"], preview["metres_left"], preview["furthest"]) == (6, 4, (15, 5))
    with pytest.raises(Refused, match=r"That is 6\.0 m, and Vex has 4\.0 m left"):
        table.do("walk", ADA, who="vex", to=(17, 5))
    table.do("walk", ADA, who="vex", to=preview["furthest"])
    assert table.at("vex") == (15, 5)


def test_moving_faster_adds_legs():
    table = duel(width=40)
    table.do("move_faster", ADA, who="vex")
    table.do("walk", ADA, who="vex", to=(21, 5))
    assert table.state.situation.metres_left == 0


def test_swimming_takes_four_metres_a_metre():
    table = duel()
    table.draw("swim", *box(7, 0, 9, 10))
    assert table.preview(ADA, "vex", (10, 5))["metres"] == 11


def test_only_a_characters_own_player_walks_them_and_only_on_their_turn():
    table = duel()
    with pytest.raises(Forbidden):
        table.do("walk", BEN, who="vex", to=(4, 5))
    table.do("end_turn")
    with pytest.raises(Refused, match="isn't Vex's turn"):
        table.do("walk", ADA, who="vex", to=(4, 5))


def test_the_space_man_is_only_warned_of_a_wall():
    table = two_rooms()
    with pytest.raises(Refused, match="hasn't been explored"):
        table.do("walk", ADA, who="vex", to=(12, 2))
    assert "No way there" in table.do("walk", who="vex", to=(12, 2))[0]
    assert table.at("vex") == (12, 2)


def test_walking_out_of_reach_provokes_an_attack_and_circling_does_not():
    table = in_melee()
    assert table.preview(ADA, "vex", (6, 6.5))["provokes"] == []
    assert table.preview(ADA, "vex", (2, 5))["provokes"] == [table.known_as("grub")]
    table.do("walk", ADA, who="vex", to=(6, 6.5))
    assert table.state.cast["vex"].melee == ("grub",)
    table.do("walk", who="vex", to=(2, 5), dice=[10, 20])
    vex = table.state.cast["vex"]
    assert (vex.health, vex.melee, table.at("vex")) == (6, (), (2, 5))


def test_someone_dropped_by_a_free_attack_stays_where_they_were():
    table = in_melee()
    table.do("set", who="vex", health=1)
    table.do("walk", who="vex", to=(2, 5), dice=[10, 20])
    assert (table.state.cast["vex"].status, table.at("vex")) == ("dying", (5, 5))


def test_a_withdraw_gives_three_metres_and_half_legs_with_no_free_attack():
    table = in_melee()
    table.do("withdraw", who="vex", dice=[10, 20])
    preview = table.preview(ADA, "vex", (1, 5))
    assert (preview["metres_left"], preview["provokes"], preview["why_not"]) == (6, [], None)


def test_melee_needs_two_metres_and_no_window_between():
    table = duel(grub=(7.1, 5))
    punch = {"who": "vex", "target": table.known_as("grub"), "weapon": "fist"}
    with pytest.raises(Refused, match="out of reach"):
        table.do("attack", ADA, **punch)
    table.put("grub", 7, 5)
    table.draw("window", (6, 0), (6, 10))
    with pytest.raises(Refused, match="out of reach"):
        table.do("attack", ADA, **punch)
    table.do("undo")
    table.do("attack", ADA, **punch)


def test_a_shot_is_harder_beyond_twenty_metres_and_impossible_beyond_sixty():
    table = duel(width=80)

    def shot(x):
        table.put("grub", x, 5)
        [offer] = [
            each for each in table.view(ADA)["offers"][0]["offers"] if each["action"] == "attack:pistol"
        ]
        return offer["choices"][0]

    assert (shot(25)["total"], shot(26)["total"], shot(65)["why_not"]) == (10, 8, None)
    assert "reaches 60 m" in shot(66)["why_not"]


def test_a_shove_goes_straight_back_until_a_wall():
    table = duel()
    table.do("shove", who="vex", target="grub", dice=[10, 20])
    assert table.at("grub") == (10, 5)
    table.do("undo")
    table.draw("wall", (8, 0), (8, 10))
    table.do("shove", who="vex", target="grub", dice=[10, 20])
    assert table.at("grub") == (7.75, 5)


@pytest.mark.parametrize(("ledge", "falls"), [(((9, 10), (9, 0)), True), (((9, 0), (9, 10)), False)])
def test_a_shove_over_a_ledge_is_a_fall_but_only_from_above(ledge, falls):
    table = duel()
    table.draw("ledge", *ledge, drop=6)
    table.do("shove", who="vex", target="grub", dice=[10, 20, 20])
    grub = table.state.cast["grub"]
    assert (grub.health, grub.on_floor, table.at("grub")[0] > 9) == (4 if falls else 7, falls, falls)


def test_a_boo_boo_beside_a_ledge_goes_over_it_once():
    table = duel()
    table.draw("ledge", (7, 10), (7, 0), drop=6)
    table.do("shove", who="vex", target="grub", defence={"modifier": -10}, dice=[10, 9, 20])
    assert (table.state.cast["grub"].health, table.at("grub")) == (4, (7.6, 5))


def test_a_disarmed_weapon_lands_half_arms_away_and_must_be_fetched():
    table = duel()
    table.do("disarm", who="vex", target="grub", dice=[10, 20, 20])
    [spot] = table.state.of(WeaponSpot).values()
    assert spot.at == (10, 5)
    with pytest.raises(Refused, match="out of reach"):
        table.do("pick_up", ADA, who="vex", item=spot.id)
    table.put("vex", 9, 5)
    table.do("pick_up", ADA, who="vex", item=spot.id)
    assert table.chart(SPACE_MAN)["weapons"] == []


def test_a_player_opens_a_door_within_reach_unless_it_is_locked():
    table = two_rooms()
    with pytest.raises(Refused, match="out of reach"):
        table.on_map("door", BEN, door=DOOR)
    table.on_map("door", door=DOOR, locked=True)
    with pytest.raises(Refused, match="The door is locked"):
        table.on_map("door", ADA, door=DOOR)
    table.on_map("door", door=DOOR, locked=False)
    table.on_map("door", ADA, door=DOOR)
    table.do("walk", ADA, who="vex", to=(14, 7))
    assert table.at("vex") == (14, 7)


def test_an_open_airlock_empties_the_rooms_that_are_open_to_it():
    table = two_rooms()
    table.draw("airlock", (20, 4), (20, 6))
    airlock = wall("airlock", (20, 4), (20, 6)).id

    def airless():
        return {who for who, actor in table.state.cast.items() if actor.airless_seconds is not None}

    table.on_map("door", door=airlock)
    assert (airless(), table.chart(ADA)["vacuum"]) == ({"grub"}, [])
    table.on_map("door", ADA, door=DOOR)
    assert airless() == {"grub", "vex", "moss"}
    assert table.chart(ADA)["vacuum"]
    table.do("vacuum", who="moss", exposed=False)
    table.do("walk", BEN, who="moss", to=(3, 3))
    table.do("place", who=["vex"])
    assert airless() == {"grub"}
    table.on_map("door", door=airlock)
    assert airless() == set()


def test_outside_a_generated_ship_there_is_no_air():
    table = Aboard(seed=1)
    table.on_map("place", who=["vex", "moss"])
    assert 1 <= dist(table.at("vex"), table.at("moss")) < 2
    table.put("vex", 0.5, 0.5)
    assert [table.state.cast[who].airless_seconds for who in ("vex", "moss")] == [0, None]


def test_clones_stand_beside_their_original_and_the_removed_leave_no_token():
    table = two_rooms()
    table.do("clone", who="grub", count=3)
    table.do("remove", who="grub")
    assert sum(each["at"][0] > 10 for each in table.chart(SPACE_MAN)["tokens"]) == 3
    assert table.names(ADA) == {"Vex", "Moss"}


def test_all_the_space_round_a_drawn_ship_is_vacuum_though_its_hull_meets_the_edge():
    table = Aboard()
    table.draw("wall", (0, 5), (10, 0), (20, 5), (10, 10), (0, 5))
    table.on_map("map_edit", in_space=True)
    for spot, airless in {(1, 1): True, (19, 1): True, (19, 9): True, (1, 9): True, (10, 5): False}.items():
        table.put("vex", *spot)
        assert (table.state.cast["vex"].airless_seconds is not None) == airless


def test_a_room_walled_along_the_edge_holds_its_air_until_a_door_there_opens():
    table = Aboard()
    table.draw("wall", (0, 0), (20, 0), (20, 10), (0, 10), (0, 0))
    table.draw("door", (0, 4), (0, 6))
    table.on_map("map_edit", in_space=True)
    table.put("vex", 1, 1)
    assert table.state.cast["vex"].airless_seconds is None
    table.on_map("door", door=wall("door", (0, 4), (0, 6)).id)
    assert table.state.cast["vex"].airless_seconds == 0
