"""The switches for Specialties, armour and wounds."""

import pytest

from drifting.rules.harm import wound_penalty
from drifting.rules.house import HouseRules
from drifting.table.core.refusal import Forbidden
from tests.table.playing import ANA, WIN, Table

HACK = {"attributes": ["brain", "eyes"], "label": "hack", "specialty": "guns"}


def waiting(table):
    return table.view()["rolls"][0]


def test_a_claimed_specialty_waits_for_a_yes_with_its_die_unseen():
    table = Table("vex", specialties="ask").send("task", "vex", **HACK, by=ANA)
    assert [(each["claim"], each["die"]) for each in waiting(table)["throws"]] == [("guns", None)]
    with pytest.raises(Forbidden):
        table.send("allow", roll=waiting(table)["id"], by=ANA)
    assert table.send("allow", roll=waiting(table)["id"]).totals == [18]


def test_a_yes_is_remembered_for_that_specialty_and_that_task_alone():
    table = Table("vex", specialties="ask").send("task", "vex", **HACK, by=ANA)
    assert table.send("allow", roll=waiting(table)["id"]).send("task", "vex", **HACK, by=ANA).totals == [18]
    assert table.send("task", "vex", **HACK | {"label": "cook"}, by=ANA).totals == []
    assert table.send("task", "vex", **HACK | {"specialty": "medicine"}, by=ANA).totals == []


def test_after_a_no_the_roll_goes_ahead_without_it_and_the_next_claim_asks_again():
    table = Table("vex", specialties="ask").send("task", "vex", **HACK, by=ANA)
    assert table.send("allow", roll=waiting(table)["id"], allowed=False).totals == [16]
    assert table.send("task", "vex", **HACK, by=ANA).totals == []


def test_a_claim_made_in_answering_waits_too_but_the_space_mans_own_does_not():
    table = Table("vex", specialties="ask").send("task", "vex", attributes=["brain", "eyes"], ask=True)
    assert table.send("answer", roll=waiting(table)["id"], specialty="guns", by=ANA).totals == []
    table.send("cancel", roll=waiting(table)["id"]).send("task", "vex", **HACK, ask=True)
    assert table.send("answer", roll=waiting(table)["id"], by=ANA).totals == [18]


@pytest.mark.parametrize(("armour", "healths"), [("all", [9, 8, 6]), ("weapons", [8, 6, 4])])
def test_armour_can_be_kept_for_weapons(armour, healths):
    table = Table("tank", "beast", armour=armour)
    steps = [
        {"do": "trip", "who": "beast", "target": "tank", "dice": WIN},
        {"do": "fall", "who": "tank", "metres": 4, "dice": [20]},
        {"do": "attack", "who": "beast", "target": "tank", "dice": WIN},
    ]
    assert [table.send(**step)["tank"].health for step in steps] == healths


@pytest.mark.parametrize(
    ("skin", "penalties"),
    [(3, [-2, 0, 0]), (4, [-2, -1, 0, 0]), (5, [-2, -1, -1, 0, 0]), (9, [-2, -2, -1, -1, -1, 0, 0, 0, 0])],
)
def test_wounds_can_begin_once_half_is_lost(skin, penalties):
    house = HouseRules(wounds="lost")
    assert [wound_penalty(skin, health, house) for health in range(1, skin + 1)] == penalties


def test_a_card_and_a_roll_follow_the_wounds_switch():
    table = Table("doc").send("set", "doc", health=3)
    assert table.card("Doc")["numbers"]["wound_penalty"] == 0
    table.send("configure", house_rules={"wounds": "lost"})
    assert table.card("Doc")["numbers"]["wound_penalty"] == -1
    assert table.send("task", "doc", attributes=["brain", "eyes"]).totals == [10]
