"""The ship's name, rooms, systems and purse, and people's counters."""

import pytest

from drifting.table.core.refusal import Forbidden, Malformed, Refused
from drifting.table.view.ship import ledger
from tests.table.playing import ANA, BO, TELEVISION, Table


def test_naming_the_ship_brings_rooms_and_systems_which_renaming_keeps():
    table = Table()
    assert table.view(ANA)["ship"] is None
    table.send("name_ship", name="The Slow Anna", by=ANA).send("remove_room", room="galley", by=BO)
    table.send("add_room", room="Sauna", by=BO).send("set_system", system="engines", state="Damaged", by=ANA)
    assert table.lines(BO) == ["Engines: damaged."]
    table.send("annotate", about=table.view()["ship"]["systems"][0]["id"], text="Needs a gasket.", by=BO)
    shown = table.send("name_ship", name="The Slower Anna").view(TELEVISION)
    engines, rooms = shown["ship"]["systems"][0], [each["name"] for each in shown["ship_rooms"]["rooms"]]
    assert (engines["name"], engines["state"], engines["note"]["text"]) == (
        "Engines",
        "damaged",
        "Needs a gasket.",
    )
    assert (rooms[:2], rooms[-1]) == (["Bridge", "Bunks"], "Sauna")


def test_the_ledger_says_who_what_for_and_when_and_undo_takes_a_line_back():
    table = Table().send("pay", amount=1_200_000, reason="for the salvage")
    assert table.lines(ANA) == ["The crew receive 1,200,000 Credits: for the salvage."]
    assert table.send("pay", amount=-1, by=ANA).lines(BO) == ["The crew pay 1 Credit."]
    [latest] = ledger(table.state, 1)["payments"]
    assert (latest["by"], latest["at"], latest["balance"]) == ("Ana", table.now, 1_199_999)
    assert table.send("undo").view(ANA)["credits"] == 1_200_000
    assert [each["reason"] for each in ledger(table.state, 9)["payments"]] == ["for the salvage"]
    assert "ledger" in table.view(ANA)["editions"]


def test_only_the_space_man_can_overdraw():
    table = Table()
    with pytest.raises(Refused, match="more than the purse holds"):
        table.send("pay", amount=-5, by=ANA)
    with pytest.raises(Malformed):
        table.send("pay", amount=0)
    assert table.send("pay", amount=-5).send("pay", amount=2, by=ANA).view()["credits"] == -3


def test_a_counter_stops_at_nothing_and_at_its_most():
    table = Table("vex").send("set_counter", "vex", name="Ammo", value=5, most=6, by=ANA)
    assert table.send("step_counter", "vex", name="ammo", step=3, by=ANA).lines(BO) == ["Vex's Ammo: 6."]
    assert table.send("step_counter", "vex", name="ammo", step=-9, by=ANA).lines(BO) == ["Vex's Ammo: 0."]
    assert table.send("set_counter", "vex", name="Ammo", value=9)["vex"].counters[0].value == 6


def test_a_baddie_s_counters_are_among_their_secret_numbers_and_are_cloned():
    table = Table("vex", "grub").send("set_counter", "grub", name="Darts", value=3)
    assert table.lines(ANA) == []
    assert "Darts" not in str(table.view(ANA))
    with pytest.raises(Forbidden):
        table.send("remove_counter", table["grub"].public_id, name="Darts", by=ANA)
    assert table.send("clone", "grub", count=1).card("Grub 2")["numbers"]["counters"][0]["value"] == 3
