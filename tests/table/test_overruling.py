"""Undo, redo, setting things by hand, and clocks."""

import pytest

from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.state import UNDO_DEPTH
from drifting.table.engine import AUTOMATIC, due
from tests.table.playing import ANA, Table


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


@pytest.mark.parametrize("stop", [{"do": "set_clock", "rate": 0}, {"do": "remove_clock"}])
def test_undoing_a_pause_does_not_count_the_time_that_the_clock_stood_still(stop):
    table = Table().send("add_clock", name="Rescue", kind="real", value=100)
    table.now += 40
    table.send(**stop, clock="Rescue")
    table.now += 500
    assert due(table.send("undo").state).at == table.now + 60


def test_redoing_the_start_of_a_clock_does_not_count_the_time_that_it_was_undone():
    table = Table().send("add_clock", name="Rescue", kind="real", value=100)
    table.now += 10
    table.send("undo")
    table.now += 500
    assert due(table.send("redo").state).at == table.now + 90


def test_a_clock_that_never_stopped_loses_no_time_by_an_undo():
    table = Table().send("add_clock", name="Rescue", kind="real", value=100)
    ends = due(table.state).at
    table.send("set_clock", clock="Rescue", name="Tea")
    table.now += 30
    assert due(table.send("undo").state).at == ends


def test_the_log_gives_what_was_set_and_not_what_was_asked():
    table = Table("tank").send("hurt", "tank", damage=5)
    assert table.send("set", "tank", health=99).lines(ANA) == ["The Space Man rules on Tank: health 9."]
    assert table.send("set", "tank", health=-3, state="ok").lines(ANA)[0].endswith("health 1, up and about.")


def test_the_log_counts_the_biscuits_that_really_changed_hands():
    table = Table("vex")
    assert table.send("biscuit", "vex", count=3).lines() == ["Vex gets 3 biscuits."]
    assert table.send("biscuit", "vex", count=-9).lines() == ["Vex hands over 3 biscuits."]
    assert (table.send("biscuit", "vex", count=-1).lines(), len(table.warnings)) == ([], 1)


def test_stepping_health_down_is_one_injury_however_many_taps_it_takes():
    table = Table("tank")
    for health in (8, 7, 6):
        table.send("set", "tank", health=health)
    assert table["tank"].injuries == 1
