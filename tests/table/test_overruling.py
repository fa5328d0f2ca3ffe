"""Undo, redo, amending a roll, setting things by hand, and clocks."""

import pytest

from drifting.table.engine import AUTOMATIC, due
from drifting.table.refusal import Forbidden, Refused
from drifting.table.rewinding import NeedsConfirming
from drifting.table.state import UNDO_DEPTH
from tests.table.playing import ANA, WIN, Table


def test_undo_takes_back_damage_a_death_a_biscuit_and_a_turn_and_redo_brings_them_back():
    table = Table("vex", "beast").turn_of("beast")
    before = table.state.parts
    after = table.send("attack", "beast", "vex", dice=[12, 20]).send("end_turn").state.parts
    assert (table["vex"].status, table["beast"].biscuits) == ("dead", 1)
    assert table.send("undo").send("undo").state.parts == before
    assert table.lines(ANA) == ["Undone: Beast attacks Vex: claws."]
    assert table.send("redo").send("redo").state.parts == after


def test_undo_passes_over_chat_and_notes_and_is_the_space_mans_alone():
    table = (
        Table("vex")
        .send("biscuit", "vex")
        .send("say", text="Ta", by=ANA)
        .send("note", text="Owes me", by=ANA)
    )
    with pytest.raises(Forbidden):
        table.send("undo", by=ANA)
    assert (table.send("undo")["vex"].biscuits, len(table.view(ANA)["notes"])) == (0, 1)


def test_undo_goes_as_deep_as_stated_and_a_double_tap_undoes_once():
    table = Table("vex")
    for _ in range(UNDO_DEPTH + 1):
        table.send("biscuit", "vex")
    entry = table.view()["history"]["undo_entry"]
    with pytest.raises(Refused, match="no longer"):
        table.send("undo", entry=entry).send("undo", entry=entry)
    for _ in range(UNDO_DEPTH - 1):
        table.send("undo")
    assert (table["vex"].biscuits, table.view()["history"]["undo"]) == (1, None)


def test_amending_a_roll_keeps_its_dice_and_the_consequences_follow():
    table = Table("vex", "beast").turn_of("beast").send("attack", "beast", "vex", dice=[10, 12])
    assert table["vex"].status == "dying"
    table.send("amend", index=1, specialty="brawling")
    assert [(each.die, each.level) for each in table.rolled] == [(10, "success"), (12, "super")]
    assert (table["vex"].health, table["vex"].biscuits, table["vex"].pile_on) == (3, 1, 1)
    assert table.send("amend", index=0, attributes=["mouth", "heart"]).totals == [6, 12]
    assert table.send("amend", index=1, specialty=None).totals == [6, 10]


def test_a_roll_that_waited_and_that_the_server_threw_can_be_amended_too():
    table = Table("vex").send("task", "vex", attributes=["brain", "eyes"], ask=True)
    (first,) = table.send("answer", roll=table.view()["rolls"][0]["id"], specialty="guns", by=ANA).rolled
    (again,) = table.send("amend", specialty=None, modifier=-2).rolled
    assert (again.die, first.total, again.total, table.view()["rolls"]) == (first.die, 18, 14, [])


def test_amending_an_earlier_roll_says_first_what_else_it_undoes():
    table = Table("vex", "beast").turn_of("vex").send("attack", "vex", "beast", dice=WIN)
    entry = table.events[-1].id
    with pytest.raises(NeedsConfirming, match="2 commands"):
        table.send("end_turn").send("biscuit", "vex").send("amend", entry=entry, modifier=-14)
    table.send("amend", entry=entry, modifier=-14, confirm=True)
    assert (table.turn, table["beast"].health) == ("vex", 10)


def test_setting_health_downs_and_revives_but_never_passes_skin():
    table = Table("vex").send("set", "vex", health=-3)
    assert table["vex"].status == "dead"
    table.send("set", "vex", health=7)
    assert (table["vex"].status, table["vex"].health, len(table.warnings)) == ("ok", 3, 1)


def test_the_space_man_sets_the_owner_the_place_in_the_order_and_the_turn():
    table = Table("vex", "beast", "grub").send("start").send("set", "grub", owner=ANA.id)
    table.send("reorder", "grub", place=1).send("set_turn", "grub").send("end_turn", by=ANA)
    assert (table.state.situation.order, table.turn) == (("grub", "vex", "beast"), "vex")


def test_clocks_run_on_story_time_or_rounds_at_their_rate_and_ring_once():
    table = Table("vex").send("add_clock", name="Air", value=60, rate=2)
    table.send("add_clock", name="Fuse", kind="rounds", value=2).send("start").send("end_turn")
    assert [each["value"] for each in table.view(ANA)["clocks"]] == [40, 1]
    assert "Time is up: Fuse." in table.send("end_turn").lines(ANA)
    assert [line for line in table.send("end_turn").lines(ANA) if "up" in line] == ["Time is up: Air."]


def test_a_real_time_clock_keeps_what_is_left_when_its_rate_changes_and_falls_due():
    table = Table().send("add_clock", name="Rescue", kind="real", value=100)
    table.now += 40
    assert due(table.send("set_clock", clock="Rescue", rate=0).state) is None
    table.now += 500
    assert table.send("set_clock", clock="Rescue", rate=3).view()["clocks"][0]["usual_rate"] == 3
    assert table.send("set_clock", clock="Rescue", rate=0).view()["clocks"][0]["usual_rate"] == 3
    at, command = due(table.send("set_clock", clock="Rescue", rate=2).state)
    assert at == table.now + 30
    table.send(**command.model_dump(), by=AUTOMATIC)
    assert (table.lines(ANA), due(table.state)) == (["Time is up: Rescue."], None)
