"""A1 to A12."""

import pytest

from drifting.rules.custom_actions import STOCK_ACTIONS
from drifting.rules.house import HouseRules
from drifting.rules.rolls import versus
from drifting.table.core.records import DroppedWeapon
from drifting.table.core.refusal import Forbidden, Malformed, Refused
from tests.table.playing import ANA, BO, LOSE, WIN, Table

GRENADE = STOCK_ACTIONS[0].model_dump()


def weapons(table, who):
    return [weapon.name for weapon in table.state.sheet(who).weapons]


def test_a1_moving_faster_is_the_action_and_adds_legs_in_metres():
    situation = Table("vex").turn_of("vex").send("move_faster", "vex", by=ANA).state.situation
    assert (situation.metres_left, situation.acted) == (15, True)


@pytest.mark.parametrize(
    ("who", "weapon", "totals"),
    [
        ("vex", "fist", [10, 16]),
        ("vex", "Kick", [7, 16]),
        ("vex", "PISTOL", [15, 15]),
        ("doc", "bow", [7, 15]),
    ],
)
def test_a2_each_kind_of_attack_has_its_own_pairs(who, weapon, totals):
    assert Table("vex", "doc", "beast").send("attack", who, "beast", weapon=weapon).totals == totals


def test_a2_an_unknown_weapon_is_answered_with_the_known_ones():
    with pytest.raises(Malformed, match="pistol, fist, kick"):
        Table("vex", "beast").send("attack", "vex", "beast", weapon="spoon")


@pytest.mark.parametrize(
    ("rule", "die", "health"), [("hits", 20, 9), ("hits", 9, 10), ("roll", 20, 10), ("roll", 7, 9)]
)
def test_a2_the_unaware_are_hit_on_anything_but_a_boo_boo_or_by_house_rule_on_a_success(rule, die, health):
    table = Table("vex", "beast", undefended=rule)
    assert (
        table.send("attack", "vex", "beast", weapon="kick", unaware=True, dice=[die])["beast"].health
        == health
    )


@pytest.mark.parametrize(
    "condition", [{"bound": True}, {"state": "waking"}, {"state": "knocked_out"}, {"state": "dying"}]
)
def test_a2_the_bound_waking_knocked_out_and_dying_do_not_defend(condition):
    table = Table("vex", "beast").turn_of("vex").send("set", "beast", **condition)
    assert len(table.send("attack", "vex", "beast").rolled) == 1


def test_a2_only_the_space_man_says_who_is_unaware():
    with pytest.raises(Forbidden):
        Table("vex", "beast").send("attack", "vex", "beast", unaware=True, by=ANA)


def test_a3_each_further_attacker_costs_the_defender_one_until_their_own_turn():
    table = Table("vex", "doc", "tank").turn_of("vex")
    defences = [
        table.send(do, "vex", "tank", dice=LOSE).totals[1] for do in ("trip", "grab", "disarm", "shove")
    ]
    assert defences == [15, 14, 13, 16]
    assert table.send("manoeuvre", "vex", "tank", dice=LOSE).totals[1] == 10 - 3
    assert table.send("fall", "tank", metres=0).totals == [15]
    assert table.turn_of("tank")["tank"].pile_on == 0


@pytest.mark.parametrize(("rule", "defences"), [("melee", [10, 10]), ("any", [10, 9])])
def test_a3_shots_add_to_the_pile_only_by_house_rule(rule, defences):
    table = Table("vex", "tank", pile_on=rule).turn_of("vex")
    assert [table.send("attack", "vex", "tank", dice=LOSE).totals[1] for _ in defences] == defences


def test_a3_the_pile_is_shown_only_on_someone_who_defends():
    table = Table("vex", "tank").turn_of("vex").send("attack", "vex", "tank", weapon="fist", dice=LOSE)
    assert "pile_on" in [badge["kind"] for badge in table.card("Tank")["badges"]]
    table.send("set", "tank", bound=True)
    assert "pile_on" not in [badge["kind"] for badge in table.card("Tank")["badges"]]


def test_a4_the_floor_helps_blows_hinders_shots_and_leaves_a_manoeuvre_alone():
    table = Table("vex", "beast").send("set", "beast", on_floor=True)
    assert table.send("attack", "vex", "beast", weapon="fist", dice=LOSE).totals == [12, 16]
    assert table.send("attack", "vex", "beast", weapon="pistol", dice=LOSE).totals == [14, 15]
    assert table.send("manoeuvre", "vex", "beast", dice=LOSE).totals == [15, 11]


def test_a4_standing_up_uses_the_move():
    table = Table("vex").turn_of("vex").send("set", "vex", on_floor=True)
    with pytest.raises(Refused, match="stand up first"):
        table.send("move", "vex", by=ANA)
    table.send("stand", "vex", by=ANA)
    assert (table["vex"].on_floor, table.state.situation.metres_left, table.state.situation.acted) == (
        False,
        0,
        False,
    )


@pytest.mark.parametrize(("dice", "melee", "metres"), [([8, 3, 7], 0, 5), ([8, 3, 9], 2, 0)])
def test_a5_a_withdrawal_must_beat_every_opponent_and_replaces_the_move(dice, melee, metres):
    table = Table("vex", "beast", "grub").turn_of("vex").send("set", "vex", melee=["grub", "beast"])
    assert table.send("withdraw", "vex", dice=dice).totals == [14, 15, 9]
    assert (len(table["vex"].melee), table.state.situation.metres_left) == (melee, metres)


def test_a5_the_offered_chance_is_the_share_of_all_dice_that_get_away():
    table = Table("vex", "doc", "tank").turn_of("vex").send("set", "vex", melee=["doc", "tank"])
    faces = range(1, 21)
    beats = [
        [versus(die, 14, face, total, HouseRules()) == "win" for face in faces]
        for die in faces
        for total in (8, 10)
    ]
    expected = sum(sum(doc) * sum(tank) for doc, tank in zip(beats[::2], beats[1::2], strict=True)) / 20**3
    assert table.offer("vex", "withdraw", ANA)["choices"][0]["chance"] == pytest.approx(expected, abs=1e-4)


def test_a6_the_held_may_only_break_free_or_reverse_the_hold():
    table = Table("beast", "doc").turn_of("beast").send("grab", "beast", "doc", dice=WIN).turn_of("doc")
    assert table["doc"].health == 5
    for command in ({"do": "attack", "target": "beast"}, {"do": "move"}, {"do": "withdraw"}):
        with pytest.raises(Refused, match="is held"):
            table.send(who="doc", by=BO, **command)
    table.send("reverse", "doc", dice=WIN)
    assert (table["doc"].holding, table["doc"].held_by, table["beast"].held_by) == ("beast", None, "doc")
    assert table.send("break_free", "beast", dice=WIN)["doc"].holding is None


def test_a6_a_hold_that_lasts_a_turn_does_damage_with_no_roll_and_then_pins():
    table = Table("grub", "tank").turn_of("grub").send("grab", "grub", "tank", dice=WIN)
    assert "next turn" in table.send("pin", "grub").warnings[-1]
    table.send("undo")
    table.send("end_turn").send("end_turn").send("pin", "grub", dice=WIN)
    assert table.warnings == ()
    assert (table["tank"].health, table["tank"].pinned, table["tank"].on_floor) == (8, True, True)
    assert table.send("attack", "grub", "tank", dice=LOSE).totals[0] == 8 + 2


@pytest.mark.parametrize(
    ("dice", "modifier", "health"), [([20, 2, 5], 0, 3), ([20, 2, 6], 0, 5), ([9, 2], -9, 3)]
)
def test_a6_an_outsiders_miss_hits_the_other_grappler_one_time_in_four_and_on_a_boo_boo(
    dice, modifier, health
):
    table = Table("vex", "beast", "doc").send("grab", "beast", "doc", dice=WIN)
    table.send("attack", "vex", "beast", modifier=modifier, dice=dice)
    assert (table.totals[0], table["doc"].health) == (16 + modifier, health)


def test_a7_a_disarmed_weapon_lands_half_arms_away_and_can_be_picked_up():
    table = Table("grub", "tank").send("disarm", "tank", "grub", dice=WIN)
    assert (weapons(table, "grub"), table.lines()[-1]) == ([], "Grub's shiv lands 5 m away.")
    (item,) = table.state.of(DroppedWeapon)
    assert weapons(table.send("pick_up", "tank", item=item), "tank") == ["wrench", "shiv"]


def test_a7_only_an_unarmed_attacker_may_take_the_weapon_and_claws_stay_on():
    table = Table("vex", "beast", "grub")
    with pytest.raises(Refused, match="empty hands"):
        table.send("disarm", "vex", "grub", take=True, by=ANA)
    with pytest.raises(Refused, match="no weapon in hand"):
        table.send("disarm", "vex", "beast", by=ANA)
    table.send("wield", "vex", by=ANA).send("disarm", "vex", "grub", take=True, dice=WIN)
    assert (weapons(table, "vex"), table["vex"].wielding) == (["pistol", "shiv"], "shiv")


@pytest.mark.parametrize(("dice", "rolls"), [(WIN, 2), ([12, 20], 4), ([13, 12], 2)])
def test_a8_a_manoeuvre_costs_two_on_the_next_two_rolls_or_four_after_an_uncancelled_super(dice, rolls):
    table = Table("vex", "doc").send("manoeuvre", "vex", "doc", dice=dice)
    totals = [table.send("task", "doc", attributes=["brain", "eyes"]).totals[0] for _ in range(5)]
    assert totals == [9] * rolls + [11] * (5 - rolls)


def test_a8_a_second_manoeuvre_does_not_stack():
    table = (
        Table("vex", "doc")
        .send("manoeuvre", "vex", "doc", dice=[12, 20])
        .send("manoeuvre", "vex", "doc", dice=WIN)
    )
    assert table["doc"].manoeuvred == 3


def test_a9_a_trip_floors_for_one_damage_with_no_bonus():
    table = Table("beast", "doc").send("trip", "beast", "doc", dice=[15, 20])
    assert (table["doc"].health, table["doc"].on_floor) == (4, True)


def test_a10_a_shove_ends_the_melee_with_no_free_attack():
    table = Table("grub", "tank").send("shove", "tank", "grub", dice=WIN)
    assert (table.totals, table["grub"].melee, table.lines()[-1]) == (
        [19, 10],
        (),
        "Tank shoves Grub back 5 m.",
    )


def test_a10_a_boo_boo_beside_a_ledge_is_a_fall():
    table = Table("vex", "tank").send("shove", "vex", "tank", ledge=4, dice=[9, 2, 20])
    assert (table["vex"].health, table["vex"].on_floor, table["tank"].health) == (1, True, 9)


def test_a11_first_aid_mends_one_or_two_once_for_each_injury_and_costs_two_without_a_kit():
    table = Table("vex", "doc", "tank").send("hurt", "tank", damage=6)
    assert table.send("first_aid", "vex", "tank", dice=[20]).totals == [15]
    assert table.send("first_aid", "doc", "tank", dice=[12]).totals == [13]
    assert table["tank"].health == 6
    with pytest.raises(Refused, match="no injury left"):
        table.send("first_aid", "doc", "tank", by=BO)


@pytest.mark.parametrize(("die", "health", "state"), [(2, 1, "waking"), (12, 2, "waking"), (20, -1, "dying")])
def test_a11_first_aid_sets_the_dying_to_one_or_two(die, health, state):
    table = (
        Table("vex", "doc")
        .turn_of("doc")
        .send("hurt", "vex", damage=4)
        .send("first_aid", "doc", "vex", dice=[die])
    )
    assert (table["vex"].health, table["vex"].status) == (health, state)


def test_a11_a_boo_boo_kills_the_dying_and_first_aid_is_offered_first():
    table = Table("vex", "doc").turn_of("doc").send("hurt", "vex", damage=3)
    assert table.view(BO)["offers"][0]["offers"][0]["action"] == "first_aid"
    assert table.send("first_aid", "doc", "vex", modifier=-9, dice=[9])["vex"].status == "dead"


def test_a12_a_custom_action_goes_against_each_target_and_says_its_words():
    table = Table("vex", "beast", "grub").send("offer_action", action=GRENADE)
    table.send("custom", "vex", action="grenade", targets=["beast", "grub"], dice=[5, 9, 20])
    assert (table.totals, table["beast"].health, table["grub"].health) == ([9, 15, 9], 10, 1)
    assert "It bounces twice and goes off." in table.lines(ANA)


def test_a12_a_player_takes_only_the_actions_on_offer_and_a_failure_may_backfire():
    table = Table("vex")
    with pytest.raises(Forbidden):
        table.send("custom", "vex", action=GRENADE, by=ANA)
    assert table.send("custom", "vex", action=STOCK_ACTIONS[1].model_dump(), dice=[20])["vex"].health == 2


@pytest.mark.parametrize(("dice", "words", "health"), [([19, 18], "Bang", 2), ([2, 3], "Fizzle", 4)])
def test_a_custom_actions_words_tell_whether_it_won(dice, words, health):
    action = {"name": "Bomb", "attributes": ["arms", "eyes"], "defence": ["legs", "eyes"], "targets": "one"}
    action |= {"damage": 2, "backfire": 1, "words": {"success": "Bang", "fail": "Fizzle"}}
    table = Table("vex", "grub").send("custom", "vex", action=action, targets=["grub"], dice=dice)
    assert (words in table.lines(), table["grub"].health, table["vex"].health) == (True, health, 3)


@pytest.mark.parametrize("struggle", ["break_free", "reverse"])
def test_whoever_holds_a_pin_has_two_more_against_a_struggle(struggle):
    table = Table("tank", "beast").send("grab", "tank", "beast", dice=WIN)
    _, holding = table.send(struggle, "beast", dice=[20, 2]).totals
    _, pinning = table.send("pin", "tank", dice=WIN).send(struggle, "beast", dice=[20, 2]).totals
    assert pinning == holding + 2
