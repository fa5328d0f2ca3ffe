import pytest

from drifting.table.campaign.people.records import Acquaintance, Person
from drifting.table.core.refusal import Refused, Unknown
from tests.table.maps.map_table import ADA, BEN, two_rooms
from tests.table.people.company import ODILE, met, written
from tests.table.playing import ANA, BO, CAST, SPACE_MAN, Table


def test_a_meeting_keeps_its_time_and_place_after_they_have_gone():
    table = Table("vex").send("set", "vex", zone="Galley")
    odile = written(table, ODILE)
    table.send("bring_on", person=odile).send("send_off", "odile-vance")
    table.now += 500
    table.send("set", "vex", zone="Bridge").send("bring_on", person=odile)
    [known] = met(table, ANA).values()
    assert (known["role"], known["face"], known["at"], known["where"]) == (
        "The purser",
        "old woman",
        1000,
        "Galley",
    )


def test_the_hidden_are_met_when_revealed_and_an_undo_takes_that_back():
    table = Table("vex").send("add", character=CAST["grub"], hidden=True)
    assert not met(table, ANA)
    assert list(met(table.send("set", "grub", hidden=False), ANA)) == ["Grub"]
    assert not met(table.send("undo"), ANA)


def test_a_disguise_stays_a_stranger_with_no_tie_to_whoever_wore_it():
    table = Table("vex")
    odile = written(table, ODILE)
    table.send("bring_on", person=odile, alias="A monk").send("send_off", "odile-vance")
    table.send("bring_on", person=odile)
    [monk] = met(table, ANA).values()
    assert (monk["name"], monk["role"], monk["face"]) == ("A monk", "", "person")
    known = met(table.send("set", "odile-vance", alias=None), ANA)
    assert known["A monk"] == monk
    assert known["Odile Vance"]["portrait"] != monk["portrait"]


def test_clones_are_one_acquaintance_and_so_is_someone_back_from_the_roster():
    table = Table("vex", "grub").send("clone", "grub", count=2).send("send_off", "grub")
    [grub] = table.state.of(Person)
    table.send("bring_on", person=grub)
    assert (list(met(table, ANA)), len(table.state.of(Acquaintance))) == (["Grub"], 1)


def test_on_a_map_a_seat_meets_only_those_whom_it_has_seen():
    table = two_rooms()
    assert not met(table, ADA)
    table.put("vex", 14, 5)
    assert (list(met(table, ADA)), list(met(table, BEN))) == (["Grub"], [])
    table.put("moss", 14, 7)
    assert met(table, BEN)["Grub"]["at"] > met(table, ADA)["Grub"]["at"]


def test_a_fight_does_not_touch_the_record_of_who_has_been_met():
    table = Table("vex", "grub").send("start").send("hurt", "grub", damage=1)
    assert Acquaintance.part not in {change.part for event in table.events[-2:] for change in event.changes}


def test_a_note_is_its_writers_alone_and_is_not_overwritten_unseen():
    table = Table("vex", "grub")
    grub = met(table, ANA)["Grub"]
    note = {"met": grub["id"], "text": "Shifty", "revision": grub["revision"], "by": ANA}
    table.send("note_met", **note)
    assert [met(table, seat)["Grub"]["note"] for seat in (ANA, BO, SPACE_MAN)] == ["Shifty", "", ""]
    with pytest.raises(Refused, match="has changed"):
        table.send("note_met", **note)


def test_someone_only_another_seat_has_met_gets_the_same_answer_as_nobody():
    table = two_rooms()
    table.put("vex", 14, 5)
    for who in (met(table, ADA)["Grub"]["id"], "nobody"):
        with pytest.raises(Unknown, match="you have met nobody with that id"):
            table.do("note_met", BEN, met=who, text="?")
