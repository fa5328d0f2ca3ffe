"""R1 to R6, and rolls that wait for people."""

import pytest

from drifting.table.catalogue import parse_command
from drifting.table.core.records import Roll
from drifting.table.core.refusal import Forbidden, Malformed, Refused
from drifting.table.view.log import log_entry
from drifting.table.view.rolls import preview
from tests.table.playing import ANA, BO, CAST, LOSE, Table

HACK = ["brain", "eyes"]  # 16 for Vex, 11 for Doc
LIFT = ["arms", "skin"]  # 5 for Vex, 8 for Doc


def team(table, dice, need="any", **more):
    members = [{"who": who, "attributes": LIFT} for who in ("vex", "doc")]
    return table.send("team", members=members, need=need, dice=dice, **more)


def versus(table, dice, **more):
    """Vex on 9 against Grub on 8."""
    defence = {"attributes": ["brain", "heart"]}
    return table.send(
        "versus", "vex", "grub", attributes=["arms", "eyes"], defence=defence, dice=dice, **more
    )


def waiting(table):
    (roll,) = table.state.of(Roll)
    return roll


@pytest.mark.parametrize(
    ("pair", "die", "level"),
    [
        (HACK, 11, "success"),
        (HACK, 12, "super"),
        (HACK, 16, "super"),
        (HACK, 17, "fail"),
        (LIFT, 9, "booboo"),
        (LIFT, 10, "fail"),
    ],
)
def test_r1_r3_a_die_at_or_under_the_total_succeeds_at_one_of_four_levels(pair, die, level):
    assert Table("vex").send("task", "vex", attributes=pair, dice=[die]).outcome.level == level


def test_r1_a_natural_one_or_twenty_means_nothing_special():
    table = Table("vex")
    assert table.send("task", "vex", attributes=HACK, modifier=4, dice=[20]).outcome.level == "super"
    assert table.send("task", "vex", attributes=LIFT, modifier=-5, dice=[1]).outcome.level == "booboo"


def test_r2_every_result_explains_its_total_in_a_line():
    table = Table("vex").send("hurt", "vex", damage=2)
    table.send(
        "task",
        "vex",
        attributes=["brain", "fingers"],
        specialty="guns",
        flaws=["zero-g"],
        modifier=2,
        dice=[14],
    )
    assert table.lines(ANA) == [
        "Vex: Brain 9 + Fingers 8 + guns 2 − zero-g 2 + easy 2 − wounds 2 = 17. "
        "Rolled 14 on a real die: Super Success"
    ]


def test_r2_a_player_can_claim_neither_a_difficulty_nor_a_specialty_that_they_lack():
    table = Table("vex")
    with pytest.raises(Forbidden):
        table.send("task", "vex", attributes=HACK, modifier=5, by=ANA)
    with pytest.raises(Refused, match="no Specialty called 'flying'"):
        table.send("task", "vex", attributes=HACK, specialty="flying", by=ANA)
    assert table.send("task", "vex", attributes=HACK, specialty="flying").totals == [18]
    assert table.warnings == ("Vex has no Specialty called 'flying'.",)


def test_r3_a_super_success_earns_a_biscuit_and_a_boo_boo_costs_one_if_there_is_one():
    table, counts = Table("vex"), []
    for pair, die in [(HACK, 12), (LIFT, 9), (LIFT, 9)]:
        counts.append(table.send("task", "vex", attributes=pair, dice=[die])["vex"].biscuits)
    assert counts == [1, 0, 0]


def test_r3_by_house_rule_a_biscuit_buys_one_new_die():
    table = Table("vex", biscuits="reroll").send("biscuit", "vex", count=2).send("configure", real_dice=True)
    table.send("task", "vex", attributes=LIFT, dice=[9])
    table.send("reroll", "vex", dice=[3], by=ANA)
    assert (table.outcome.level, table["vex"].biscuits) == ("success", 1)
    with pytest.raises(Refused):
        table.send("reroll", "vex", by=ANA)


def test_r3_a_biscuit_won_by_a_roll_cannot_reroll_it_and_by_default_none_can():
    with pytest.raises(Refused):
        Table("vex", biscuits="reroll").send("task", "vex", attributes=HACK, dice=[12]).send("reroll", "vex")
    with pytest.raises(Refused, match="glory"):
        Table("vex").send("biscuit", "vex").send("task", "vex", attributes=HACK).send("reroll", "vex")


def test_r4_the_view_suggests_a_pair_for_each_task():
    assert Table().view(ANA)["table"]["tasks"]["sneak"] == ("legs", "eyes")


@pytest.mark.parametrize(
    ("need", "dice", "level"),
    [
        ("any", [9, 10], "success"),
        ("any", [9, 11], "booboo"),
        ("any", [15, 11], "fail"),
        ("all", [7, 10], "success"),
        ("all", [9, 10], "booboo"),
    ],
)
def test_r5_a_team_rolls_at_plus_its_size_and_shares_a_level(need, dice, level):
    table = team(Table("vex", "doc"), dice, need)
    assert (table.totals, table.outcome.level) == ([7, 10], level)


def test_r5_nobody_can_be_in_a_team_twice():
    with pytest.raises(Malformed):
        Table("vex").send("team", members=[{"who": "vex", "attributes": LIFT}] * 2)


@pytest.mark.parametrize(
    ("house", "dice", "modifier", "winner"),
    [
        ({}, [1, 19], 0, "vex"),
        ({}, [3, 8], 0, "grub"),
        ({}, [5, 5], 0, "vex"),
        ({}, [11, 15], 0, "grub"),
        ({}, [9, 9], -1, None),
        ({}, [4, 4], -1, None),
        ({"both_fail": "nobody"}, [15, 9], 0, None),
        ({"both_fail": "reroll"}, [15, 9, 9, 9, 20, 2], -1, "grub"),
        ({"tie": "reroll"}, [4, 4, 5, 4], -1, "vex"),
    ],
)
def test_r6_level_then_die_then_total_wins_a_versus_under_each_house_rule(house, dice, modifier, winner):
    table = versus(Table("vex", "grub", **house), dice, modifier=modifier)
    assert (table.outcome.winner, [each.die for each in table.rolled]) == (winner, dice)


@pytest.mark.parametrize(
    ("house", "dice", "hidden", "winner"),
    [
        ({}, [18, 17], False, "Vex"),
        ({}, [2, 3], False, "Grub"),
        ({}, [2, 17], False, None),
        ({}, [18, 17], True, None),
        ({"both_fail": "nobody"}, [18, 17], False, None),
    ],
)
def test_r6_a_contest_that_the_die_decides_says_so_to_those_who_see_both_sides(house, dice, hidden, winner):
    table = Table("vex", **house).send("add", character=CAST["grub"], hidden=hidden)
    table.send("versus", "vex", "grub", attributes=LIFT, defence={"attributes": LIFT}, dice=dice)
    said = [
        line["text"] for line in log_entry(table.events[-1], ANA)["lines"] if line["what"] == "higher_die"
    ]
    assert said == ([f"The results are level, and {winner} has the higher die."] if winner else [])


def test_r6_two_who_can_never_succeed_do_not_reroll_for_ever():
    table = Table("vex", "grub", both_fail="reroll")
    table.send(
        "versus", "vex", "grub", attributes=LIFT, modifier=-9, defence={"attributes": LIFT, "modifier": -20}
    )
    assert (table.outcome.winner, len(table.rolled)) == (None, 2)


def test_an_asked_roll_waits_for_its_player_who_sees_the_chance_and_adds_a_specialty():
    table = Table("vex").send("task", "vex", attributes=HACK, modifier=-2, label="hack", ask=True)
    (shown,) = table.view(ANA)["rolls"]
    chances = {(each["specialty"], each["flaws"]): each["chance"] for each in shown["throws"][0]["prospects"]}
    assert (shown["title"], chances[False, 0], chances[True, 0], chances[False, 2]) == ("Hack", 0.7, 0.8, 0.5)
    assert table.send("answer", roll=shown["id"], specialty="guns", by=ANA).totals == [16]
    assert table.view(ANA)["rolls"] == []


def test_a_players_team_waits_for_the_others_and_lands_with_the_last_die():
    table = team(Table("vex", "doc"), [], by=ANA)
    assert table.outcome is None
    with pytest.raises(Refused):
        table.send("answer", roll=waiting(table), by=ANA)
    with pytest.raises(Forbidden):
        table.send("answer", "doc", roll=waiting(table), by=ANA)
    assert table.send("answer", roll=waiting(table), by=BO).totals == [7, 10]


def test_the_space_man_can_throw_for_the_slow_or_cancel_but_a_player_cannot_duck_a_roll():
    table = Table("vex").send("task", "vex", attributes=HACK, ask=True)
    with pytest.raises(Forbidden):
        table.send("cancel", roll=waiting(table), by=ANA)
    assert not table.send("cancel", roll=waiting(table)).state.of(Roll)
    table.send("task", "vex", attributes=HACK, ask=True)
    assert table.send("answer", roll=waiting(table), dice=[12]).outcome.level == "super"


def test_a_defence_waits_only_if_its_player_prefers_to_throw_and_the_command_lacks_its_die():
    table = Table("vex", "beast").turn_of("beast")
    assert len(table.send("attack", "beast", "vex", modifier=-20, defence={"modifier": 20}).rolled) == 2
    table.send("prefer", throws_own_defence=True, by=ANA)
    assert len(table.send("attack", "beast", "vex", dice=LOSE).rolled) == 2
    table.send("attack", "beast", "vex", dice=[2])
    assert table["vex"].health == 3
    assert table.send("answer", roll=waiting(table), dice=[20])["vex"].status == "dying"


def test_a_real_die_needs_the_tables_leave_and_never_stands_for_the_other_side():
    table = Table("vex", "beast")
    with pytest.raises(Forbidden):
        table.send("task", "vex", attributes=HACK, dice=[12], by=ANA)
    table.send("configure", real_dice=True).send("attack", "vex", "beast", dice=[12, 20], by=ANA)
    assert [each.throw.typed for each in table.rolled] == [True, False]
    assert "Rolled 12 on a real die" in table.lines(BO)[1]


def test_a_preview_gives_the_chance_of_a_roll_that_is_not_made():
    table = Table("vex", "doc")
    members = [{"who": who, "attributes": LIFT} for who in ("vex", "doc")]
    shown = preview(table.state, ANA, parse_command({"do": "team", "members": members}))
    assert shown["throws"][0]["prospects"][0]["chance"] == 1 - 0.65 * 0.5
    with pytest.raises(Refused):
        preview(table.state, ANA, parse_command({"do": "say", "text": "Hello"}))


@pytest.mark.parametrize(
    ("need", "dice", "biscuits"),
    [("any", [12, 9], 2), ("any", [20, 9], 0), ("any", [2, 9], 1), ("all", [12, 2], 1), ("all", [12, 9], 0)],
)
def test_each_members_biscuits_follow_the_teams_level(need, dice, biscuits):
    table = Table("vex", "tank").send("biscuit", "vex").send("biscuit", "tank")
    members = [
        {"who": "vex", "attributes": ["brain", "eyes"]},
        {"who": "tank", "attributes": ["brain", "mouth"]},
    ]
    table.send("team", members=members, need=need, dice=dice)
    assert [table[who].biscuits for who in ("vex", "tank")] == [biscuits, biscuits]


@pytest.mark.parametrize("who", ["beast", "tank"])
def test_the_space_mans_own_blind_roll_is_not_announced(who):
    table = Table(who).send("task", who, attributes=["brain", "eyes"], blind=True, ask=True)
    assert table.lines(ANA) == []


def test_r2_the_space_man_names_modifiers_for_those_who_try_and_a_player_cannot():
    table, reasons = Table(*CAST), [["dark", -2], ["head start", 1]]
    team(table, [5, 5], reasons=reasons)
    assert [each.parts[2:4] for each in table.rolled] == [(("dark", -2), ("head start", 1))] * 2
    versus(table, [1, 20], reasons=reasons)
    assert table.totals == [8, 8]
    with pytest.raises(Forbidden):
        table.send("task", "vex", attributes=HACK, reasons=reasons, by=ANA)
