"""H1 to H7."""

import pytest

from drifting.rules.harm import needs_two_hands, wound_penalty
from drifting.table.core.refusal import Refused
from tests.table.playing import ANA, BO, CAST, WIN, Table


@pytest.mark.parametrize(
    ("dice", "modifier", "damage"),
    [(WIN, 0, 2), ([12, 20], 0, 3), ([13, 12], 0, 2), ([12, 9], -9, 4), ([20, 19], 0, 2)],
)
def test_h1_damage_is_the_weapons_plus_one_for_a_super_and_one_for_a_boo_boo_less_armour(
    dice, modifier, damage
):
    table = Table("beast", "tank").send("attack", "beast", "tank", defence={"modifier": modifier}, dice=dice)
    assert table["tank"].health == 9 - damage


def test_h1_armour_can_stop_a_blow_altogether_and_then_there_is_no_injury():
    table = Table("vex", "tank").send("attack", "vex", "tank", weapon="fist", dice=WIN)
    assert (table["tank"].health, table["tank"].injuries) == (9, 0)


def test_h1_a_medium_weapon_takes_two_hands_below_arms_five_and_a_heavy_one_below_eight():
    cases = [("small", 1), ("medium", 4), ("medium", 5), ("heavy", 7), ("heavy", 8)]
    assert [needs_two_hands(*case) for case in cases] == [False, True, False, True, False]


def test_h2_the_dying_die_when_the_order_comes_back_and_further_hits_do_not_move_the_deadline():
    table = Table("vex", "beast", "doc", "grub").turn_of("beast").send("attack", "beast", "vex", dice=WIN)
    assert table.card("Vex", BO)["dies_in"] == 3
    table.turn_of("grub").send("attack", "grub", "vex", weapon="fist", dice=[2])
    assert (table["vex"].status, table.card("Vex", BO)["dies_in"]) == ("dying", 1)
    assert table.send("end_turn")["vex"].status == "dead"


def test_first_aid_warns_of_a_boo_boo_only_where_one_can_be_rolled():
    def stake(helper):
        table = Table("vex", "doc", "tank").turn_of(helper).send("hurt", "vex", damage=3)
        return table.offer(helper, "first_aid")["choices"][0]["stake"]

    assert stake("tank") == "Saves their life; a Boo-Boo kills them"
    assert stake("doc") == "Saves their life"


def test_h2_minus_skin_is_dead_at_once():
    assert Table("vex").send("hurt", "vex", damage=5)["vex"].status == "dying"
    assert Table("vex").send("hurt", "vex", damage=6)["vex"].status == "dead"


def test_h2_the_waking_are_awake_at_once_when_the_situation_ends_and_stay_on_the_floor():
    table = (
        Table("vex", "doc")
        .turn_of("doc")
        .send("hurt", "vex", damage=3)
        .send("first_aid", "doc", "vex", dice=[2])
    )
    assert (table.send("end")["vex"].status, table["vex"].on_floor) == ("ok", True)


def test_h2_outside_a_situation_each_companion_has_one_try_and_the_space_man_confirms():
    table = (
        Table("vex", "doc", "tank").send("hurt", "vex", damage=3).send("first_aid", "doc", "vex", dice=[20])
    )
    with pytest.raises(Refused, match="one try"):
        table.send("first_aid", "doc", "vex", by=BO)
    assert table.view()["offers"][0]["offers"][0]["why_not"] == "Tank could still try First Aid."
    table.send("pass", "tank", "vex").send("confirm_death", target="vex")
    assert (table.warnings, table["vex"].status) == ((), "dead")


def test_h2_someone_already_dying_when_a_situation_starts_has_one_round():
    table = Table("vex", "doc", "tank").send("hurt", "vex", damage=3).send("start")
    assert [table.send("end_turn")["vex"].status for _ in range(2)] == ["dying", "dead"]


@pytest.mark.parametrize(
    ("skin", "penalties"),
    [(1, [0]), (2, [-2, 0]), (3, [-2, 0, 0]), (4, [-2, -1, 0, 0]), (8, [-2, -2, -1, -1, 0, 0, 0, 0])],
)
def test_h3_wounds_cost_one_at_half_health_and_two_at_a_quarter(skin, penalties):
    assert [wound_penalty(skin, health) for health in range(1, skin + 1)] == penalties


@pytest.mark.parametrize(("health", "minutes"), [(4, 2), (3, 2), (2, 4), (1, 6)])
def test_h4_a_knock_out_lasts_twice_the_negative_health_and_at_least_two_minutes(health, minutes):
    table = Table("grub", "tank").send("set", "grub", health=health).send("attack", "tank", "grub", dice=WIN)
    table.send("knock_out", target="grub")
    assert (table["grub"].health, table["grub"].status, table["grub"].out_minutes) == (
        1,
        "knocked_out",
        minutes,
    )
    assert table.send("pass_time", seconds=60 * minutes - 1)["grub"].status == "knocked_out"
    assert table.send("pass_time", seconds=1)["grub"].status == "ok"


def test_h4_the_choice_is_the_victors_even_after_a_fatal_blow_but_only_until_the_turn_ends():
    table = Table("vex", "doc", "grub").turn_of("vex").send("set", "grub", health=1)
    table.send("attack", "vex", "grub", defence={"modifier": -9}, dice=[12, 9]).send("hurt", "grub", damage=1)
    assert (table["grub"].status, table.view(ANA)["offers"][0]["offers"][0]["action"]) == (
        "dead",
        "knock_out",
    )
    with pytest.raises(Refused):
        table.send("knock_out", target="grub", by=BO)
    assert table.send("knock_out", target="grub", by=ANA)["grub"].status == "knocked_out"
    with pytest.raises(Refused):
        table.send("undo").send("end_turn").send("knock_out", target="grub", by=ANA)


@pytest.mark.parametrize(
    ("care", "health"), [({"resting": False}, 2), ({}, 3), ({"medic": True}, 4), ({"weeks": 9}, 9)]
)
def test_h5_a_week_mends_one_or_two_resting_and_one_more_with_a_medic(care, health):
    assert Table("tank").send("set", "tank", health=1).send("rest", **care)["tank"].health == health


@pytest.mark.parametrize(("die", "health"), [(20, 4), (2, 6), (12, 7)])
def test_h6_a_fall_does_a_half_a_third_or_a_quarter_of_its_metres_less_armour(die, health):
    tank = Table("tank").send("fall", "tank", metres=12, dice=[die])["tank"]
    assert (tank.health, tank.on_floor) == (health, True)


def test_h7_vacuum_allows_half_skin_in_turns_then_drops_health_past_armour_and_kills_a_turn_later():
    table = Table("vex", "tank").send("vacuum", "tank").send("start")
    states = [table.send("end_turn").turn_of("vex")["tank"].status for _ in range(6)]
    assert states == ["ok"] * 4 + ["dying", "dead"]


def test_h7_vacuum_counts_once_a_round_despite_a_swap_and_only_air_restarts_it():
    table = Table("doc", "tank").send("vacuum", "doc").send("start").send("swap", "doc").send("end_turn")
    assert table.send("vacuum", "doc")["doc"].airless_seconds == 10
    assert table.send("vacuum", "doc", exposed=False).send("vacuum", "doc")["doc"].airless_seconds == 0


def test_h7_outside_a_situation_vacuum_runs_on_story_time():
    table = Table("doc").send("vacuum", "doc")
    assert [table.send("pass_time", seconds=10)["doc"].status for _ in range(4)] == [
        "ok",
        "ok",
        "dying",
        "dead",
    ]
    assert Table("doc").send("vacuum", "doc").send("pass_time", seconds=60)["doc"].status == "dead"


@pytest.mark.parametrize("waits", [[60], [30, 30], [604800]])
def test_the_dying_die_when_a_minute_passes(waits):
    table = Table("vex").send("hurt", "vex", damage=3)
    for seconds in waits:
        assert table["vex"].status == "dying"
        table.send("pass_time", seconds=seconds)
    assert table.lines()[-1] == "Vex is dead."


def test_the_dying_do_not_outlive_a_weeks_rest():
    assert Table("vex").send("hurt", "vex", damage=3).send("rest")["vex"].status == "dead"


def test_nobody_waits_for_a_hidden_baddies_first_aid():
    table = Table("grub").send("add", character=CAST["beast"], hidden=True).send("hurt", "grub", damage=4)
    assert table.send("confirm_death", target="grub").warnings == ()
