"""C2 to C5 at the table: making, approving, looting and improving characters."""

import pytest

from drifting.table import seating
from drifting.table.refusal import Forbidden, Refused
from tests.table.playing import ANA, BO, CAST, TELEVISION, Table

VEX = CAST["vex"]
MIGHTY = {**VEX, "attributes": {**VEX["attributes"], "arms": 10}}


def test_c2_an_illegal_crew_member_is_refused_to_a_player_and_only_warned_of_to_the_space_man():
    table = Table()
    with pytest.raises(Refused, match="45"):
        table.send("add", character=MIGHTY, by=ANA)
    assert "45" in table.send("add", character=MIGHTY).warnings[0]


def test_c3_a_crew_member_can_roll_while_waiting_and_is_sent_back_with_a_word_for_their_player_alone():
    table = Table().send("add", character=VEX, by=ANA)
    assert table.send("task", "vex", attributes=["brain", "eyes"], by=ANA)["vex"].approval == "pending"
    table.send("send_back", "vex", word="Heights, in space?")
    assert [table.card("Vex", seat)["approval_word"] for seat in (ANA, BO)] == ["Heights, in space?", ""]
    table.send("edit", "vex", character={**VEX, "flaws": ["greed", "cats"]}, by=ANA)
    assert table["vex"].approval == "pending"


def test_c3_once_approved_a_player_changes_only_how_they_look():
    table = Table("vex").send("edit", "vex", character={**VEX, "looks": "Singed"}, by=ANA)
    assert table.state.sheet("vex").looks == "Singed"
    with pytest.raises(Forbidden):
        table.send("edit", "vex", character={**VEX, "armour": 2}, by=ANA)


def test_a_player_controls_only_their_own_characters_and_a_television_nobody():
    table = Table("vex", "doc")
    with pytest.raises(Forbidden):
        table.send("task", "doc", attributes=["brain", "eyes"], by=ANA)
    with pytest.raises(Forbidden):
        table.send("add", character=CAST["grub"], by=ANA)
    with pytest.raises(Forbidden):
        table.send("say", text="Hello", by=TELEVISION)


def test_the_characters_of_a_removed_seat_fall_to_the_space_man_and_no_roll_waits_for_it():
    table = Table("vex")
    table.take(seating.unseat(table.state, ANA.id, table.now))
    assert table.card("Vex")["mine"]
    assert table.send("task", "vex", attributes=["brain", "eyes"], ask=True).rolled


def test_a_player_whose_crew_member_died_joins_the_fight_with_a_new_one():
    table = Table("vex", "beast").turn_of("beast").send("set", "vex", state="dead")
    table.send("add", character=CAST["tank"], by=ANA)
    assert (table.state.situation.order, table.turn) == (("vex", "beast", "tank"), "beast")


def test_c4_the_fallen_can_be_looted_of_all_but_their_bodies():
    table = Table("vex", "beast", "grub")
    with pytest.raises(Refused, match="would notice"):
        table.send("loot", "vex", "grub", item="shiv", by=ANA)
    table.send("set", "grub", state="dead").send("set", "beast", state="dead")
    assert [each["label"] for each in table.offer("vex", "loot", ANA)["choices"]] == [
        "shiv, from Grub",
        "a key, from Grub",
    ]
    table.send("loot", "vex", "grub", item="a key", by=ANA)
    assert (table.state.sheet("vex").gear, table.state.sheet("grub").gear) == (("a key",), ())


def test_c4_a_baddie_clones_five_times_into_the_order():
    table = Table("grub").send("start").send("clone", "grub")
    assert [card["name"] for card in table.view(ANA)["cast"]] == ["Grub", *(f"Grub {n}" for n in range(2, 7))]
    assert len(table.state.situation.order) == 6


def test_c5_five_successes_at_one_thing_are_due_experience_and_a_point_of_skin_brings_health():
    table = Table("vex")
    for die in (2, 2, 20, 2, 2, 2):
        assert table.card("Vex")["backstage"]["experience_due"] == []
        table.send("task", "vex", attributes=["brain", "eyes"], label="Hack", dice=[die])
    assert table.card("Vex")["backstage"]["experience_due"] == ["hack"]
    table.send("experience", "vex", attribute="skin")
    assert (table.warnings, table["vex"].health, table["vex"].successes) == ((), 4, {})


def test_c5_the_space_man_is_warned_at_the_cap_of_ten():
    assert Table("tank").send("experience", "tank", attribute="arms").warnings[-1] == "Arms stops at 10."
