"""D1 to D7, and the faults that other tabletops have had with turns."""

import pytest

from drifting.table.core.refusal import Forbidden, Refused
from tests.table.playing import ANA, BO, CAST, LOSE, WIN, Table, sheet


def turns(table, count):
    return [table.send("end_turn").turn for _ in range(count)]


def test_d1_only_the_space_man_starts_and_ends_a_situation():
    table = Table("vex")
    with pytest.raises(Forbidden):
        table.send("start", by=ANA)
    table.send("start")
    with pytest.raises(Forbidden):
        table.send("end", by=ANA)
    assert table.send("end").state.situation is None


def test_d1_a_task_uses_the_action_only_if_the_space_man_says_so():
    table = Table("vex").turn_of("vex")
    assert not table.send("task", "vex", attributes=["brain", "eyes"]).state.situation.acted
    assert table.send("task", "vex", attributes=["brain", "eyes"], action=True).state.situation.acted


def test_d1_each_round_is_ten_seconds_of_story_time_unless_the_table_says_otherwise():
    table = Table("vex").turn_of("vex").send("end_turn").send("configure", round_seconds=4).send("end_turn")
    assert table.state.story_seconds == 14


def test_d1_part_of_the_crew_can_fight_while_the_rest_get_on_with_things():
    table = Table("vex", "beast", "doc").send("start", who=["vex", "beast"])
    assert table.state.situation.order == ("vex", "beast")
    assert table.send("task", "doc", attributes=["brain", "eyes"], by=BO).rolled
    with pytest.raises(Refused, match="isn't in this Dramatic Situation"):
        table.send("attack", "doc", "beast", by=BO)


def test_d2_the_order_is_brain_legs_eyes_then_crew_first_then_who_joined_first():
    table = Table()
    for name, brain, legs, eyes, kind in [
        ("F", 5, 5, 5, "baddie"),
        ("D", 5, 5, 5, "crew"),
        ("E", 5, 5, 5, "crew"),
        ("C", 5, 5, 6, "baddie"),
        ("B", 5, 6, 1, "baddie"),
        ("A", 6, 1, 1, "baddie"),
    ]:
        table.send("add", character=sheet(name, (brain, 5, 5, 5, legs, eyes, 5, 5), kind=kind))
    assert table.send("start").state.situation.order == tuple("abcdef")


def test_d3_a_swap_lasts_and_comes_once_a_round_before_acting_and_not_from_last_place():
    table = Table("vex", "doc", "grub").turn_of("vex").send("swap", "vex", by=ANA)
    assert [table.turn, *turns(table, 1)] == ["doc", "vex"]
    with pytest.raises(Refused, match="already swapped"):
        table.send("swap", "vex", by=ANA)
    assert turns(table, 3) == ["grub", "doc", "vex"]
    with pytest.raises(Refused, match="before moving or acting"):
        table.send("move_faster", "vex", by=ANA).send("swap", "vex", by=ANA)
    with pytest.raises(Refused, match="Nobody comes after"):
        Table("vex", "doc").turn_of("doc").send("swap", "doc", by=BO)


def test_d4_a_player_gets_one_move_and_one_action_on_their_own_turn():
    table = Table("vex", "beast", "doc").send("configure", zones=["galley", "hold"]).turn_of("vex")
    with pytest.raises(Refused, match="isn't Doc's turn"):
        table.send("attack", "doc", "beast", by=BO)
    table.send("move", "vex", zone="galley", by=ANA).send("attack", "vex", "beast", by=ANA)
    with pytest.raises(Refused, match="this turn's action"):
        table.send("attack", "vex", "beast", by=ANA)
    with pytest.raises(Refused, match="this turn's move"):
        table.send("move", "vex", zone="hold", by=ANA)


def test_d4_the_space_man_is_only_warned():
    table = Table("vex", "beast").turn_of("vex").send("attack", "beast", "vex", dice=WIN)
    assert (table.warnings, table["vex"].health) == (("It isn't Beast's turn.",), 0)


def test_d5_the_down_are_passed_over_and_the_waking_once():
    table = Table("vex", "beast", "doc", "grub").turn_of("vex")
    table.send("set", "beast", state="knocked_out").send("set", "doc", state="waking")
    assert turns(table, 3) == ["grub", "vex", "doc"]


def test_d5_a_turn_outlasts_its_holder_and_then_passes_on_with_nobody_skipped():
    table = Table("vex", "beast", "doc").turn_of("beast").send("set", "beast", state="dead")
    assert [table.turn, *turns(table, 3)] == ["beast", "doc", "vex", "doc"]


@pytest.mark.parametrize(
    ("removed", "then"), [("vex", ["beast", "doc", "beast"]), ("doc", ["vex", "beast", "vex"])]
)
def test_d5_when_whoever_has_the_turn_is_removed_nobody_is_skipped_or_goes_twice(removed, then):
    table = Table("vex", "beast", "doc").turn_of(removed).send("remove", removed)
    assert [table.turn, *turns(table, 2)] == then
    assert table.state.situation.round == (3 if removed == "doc" else 2)


def test_d5_the_deaths_due_at_a_removed_place_pass_to_the_next():
    table = Table("vex", "beast", "doc", "tank").turn_of("beast").send("attack", "beast", "vex", dice=WIN)
    table.send("remove", "beast")
    assert (table.turn, table["vex"].status) == ("doc", "dying")
    assert table.send("end_turn")["vex"].status == "dying"
    assert table.send("end_turn")["vex"].status == "dead"


def test_d5_reinforcements_above_and_below_the_turn_tick_no_countdown_twice():
    table = Table("doc", "grub").send("vacuum", "doc").send("add_clock", name="Fuse", kind="rounds", value=5)
    table.turn_of("grub").send("add", character=CAST["vex"]).send("add", character=CAST["tank"])
    assert [table.turn, *turns(table, 3)] == ["grub", "tank", "vex", "doc"]
    assert (table["doc"].airless_seconds, table.view()["clocks"][0]["value"]) == (20, 4)


def test_d5_an_empty_situation_says_that_nobody_can_act_until_somebody_joins():
    table = Table().send("start").send("end_turn")
    assert table.view(ANA)["situation"]["stalled"]
    assert table.send("add", character=CAST["grub"]).turn == "grub"


def test_d5_with_everyone_out_cold_rounds_pass_until_they_wake_exactly_at_the_turn_of_a_round():
    table = Table("vex").turn_of("vex").send("set", "vex", state="knocked_out", out_minutes=2)
    assert turns(table, 12) == [None] * 11 + ["vex"]
    assert (table.state.situation.round, table.state.story_seconds) == (13, 120)


def test_d5_a_button_left_over_from_an_earlier_turn_is_refused_kindly():
    table = Table("vex", "beast").turn_of("beast")
    button = table.offer("beast", "end_turn")["choices"][0]["command"]
    table.send(**button).send("end_turn")
    with pytest.raises(Refused, match="That turn is over"):
        table.send(**button)
    assert table.turn == "beast"


def test_d6_melee_links_both_sides_until_one_drops_and_a_shot_links_nobody():
    table = Table("vex", "beast").turn_of("vex").send("attack", "vex", "beast", dice=LOSE)
    assert table["vex"].melee == ()
    table.send("trip", "beast", "vex", dice=WIN)
    assert (table["vex"].melee, table["beast"].melee) == (("beast",), ("vex",))
    assert table.send("hurt", "vex", damage=2)["beast"].melee == ()


def test_d6_a_blow_at_the_waking_links_nobody():
    table = Table("vex", "beast").turn_of("vex").send("set", "beast", state="waking")
    assert table.send("attack", "vex", "beast", weapon="fist", dice=[2])["vex"].melee == ()


def test_d6_melee_needs_the_same_zone_and_a_shot_does_not():
    table = Table("vex", "beast").send("set", "beast", zone="hold")
    with pytest.raises(Refused, match="out of reach"):
        table.send("attack", "vex", "beast", weapon="fist", by=ANA)
    assert table.send("attack", "vex", "beast", weapon="pistol", by=ANA).rolled


def test_d7_leaving_melee_gives_each_opponent_an_attack_and_a_survivor_moves_and_keeps_the_action():
    table = Table("beast", "grub", "tank").turn_of("tank").send("set", "tank", melee=["grub", "beast"])
    table.send("move", "tank", zone="galley", dice=WIN + WIN)
    assert [(each.who.id, each.total) for each in table.rolled] == [
        ("beast", 16),
        ("tank", 15),
        ("grub", 8),
        ("tank", 14),
    ]
    assert (table["tank"].health, table["tank"].zone, table["tank"].melee) == (6, "galley", ())
    assert not table.state.situation.acted


def test_d7_someone_downed_by_a_free_attack_stays_put_and_dies_at_the_attackers_place():
    table = Table("vex", "beast", "doc").turn_of("vex").send("set", "vex", melee=["beast"])
    table.send("move", "vex", zone="galley", dice=WIN)
    assert (table["vex"].zone, table["vex"].status) == ("", "dying")
    assert table.send("end_turn")["vex"].status == "dead"


def test_old_corpses_stay_out_of_the_next_fight():
    table = Table("vex", "grub").send("set", "grub", state="dead")
    assert table.send("start").state.situation.order == ("vex",)
