import json

import pytest

from drifting.table.campaign.people.records import Billing, Person
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.view.log import log_entry
from drifting.table.view.people import roster_view
from tests.table.people.company import ODILE, PIRATE, met, names, written
from tests.table.playing import ANA, Table


def everything_told(table, seat):
    log = [log_entry(event, seat) for event in table.events]
    return json.dumps([table.view(seat), log, met(table, seat)], default=str)


def test_players_learn_nothing_of_someone_offstage_and_only_a_name_and_role_on_meeting_them():
    table = Table("vex")
    odile = written(table, ODILE)
    assert not any(text in everything_told(table, ANA) for text in (odile, *ODILE.values()))
    with pytest.raises(Forbidden):
        table.send("bring_on", person=odile, by=ANA)
    told = everything_told(table.send("bring_on", person=odile), ANA)
    assert [field for field, text in ODILE.items() if text in told] == ["name", "face", "role"]
    assert odile not in told


def test_someone_comes_on_once_unless_another_is_asked_for():
    table = Table("vex")
    pirate = written(table, PIRATE)
    table.send("bring_on", person=pirate).send("bring_on", person=pirate)
    assert (names(table), table.warnings) == (["Vex", "Pirate"], ("Pirate is here already.",))
    assert names(table.send("bring_on", person=pirate, another=True)) == ["Vex", "Pirate", "Pirate 2"]


def test_health_gear_side_and_death_are_kept_offstage():
    table = Table("vex")
    pirate = written(table, PIRATE)
    table.send("bring_on", person=pirate).send("hurt", "pirate", damage=3).send("set", "pirate", side="ally")
    table.send("give", "pirate", "vex", item="a key").send("send_off", "pirate")
    assert (names(table), table.state.of(Billing)) == (["Vex"], {})
    card = table.send("bring_on", person=pirate).card("Pirate")
    assert (card["numbers"]["health"], card["numbers"]["sheet"].gear, card["side"]) == (1, (), "ally")
    table.send("set", "pirate", state="dead").send("send_off", "pirate")
    assert roster_view(table.state)["people"][0]["state"] == "dead"
    assert table.send("bring_on", person=pirate)["pirate"].status == "dead"


def test_a_crew_member_sent_to_the_roster_comes_back_to_their_player():
    table = Table("vex").send("send_off", "vex")
    [vex] = table.state.of(Person)
    card = table.send("bring_on", person=vex).card("Vex", ANA)
    assert (card["mine"], card["side"], card["face"]) == (True, "crew", None)


def test_a_name_and_face_changed_on_their_sheet_are_kept_offstage():
    table = Table("vex")
    pirate = written(table, PIRATE)
    table.send("bring_on", person=pirate)
    table.send("edit", "pirate", character=PIRATE["character"] | {"name": "Keith", "face": "man"})
    assert table.send("send_off", "pirate").send("bring_on", person=pirate).card("Keith")["face"] == "man"


def test_sending_off_the_one_whose_turn_it_is_passes_the_turn():
    table = Table("vex", "grub").turn_of("grub").send("send_off", "grub")
    assert (table.turn, table.state.situation.order) == ("vex", ("vex",))


def test_neither_an_undo_nor_an_amendment_takes_back_what_was_written_of_someone():
    table = Table("vex").send("task", "vex", attributes=["brain", "eyes"], dice=[5])
    odile = written(table, ODILE)
    table.send("bring_on", person=odile).send("send_off", "odile-vance")
    table.send("edit_person", person=odile, details={"name": "Odile Vance", "notes": "Afraid of geese"})
    table.send("undo")
    assert "Odile Vance" in names(table)
    table.send("amend", index=0, modifier=2)
    assert table.state.of(Person)[odile].notes == "Afraid of geese"


def test_an_edit_reaches_the_card_and_is_refused_if_it_began_from_an_older_revision():
    table = Table("vex")
    odile = written(table, ODILE)
    revision = roster_view(table.send("bring_on", person=odile).state)["people"][0]["revision"]
    edit = {"person": odile, "details": {"name": "Mrs Vance", "role": "Retired"}, "revision": revision}
    assert table.send("edit_person", **edit).card("Mrs Vance", ANA)["role"] == "Retired"
    assert list(met(table, ANA)) == ["Mrs Vance"]
    with pytest.raises(Refused, match="This person has changed"):
        table.send("edit_person", **edit)


def test_a_face_is_guessed_from_the_name_and_role_where_none_is_given():
    table = Table("vex")
    table.send("bring_on", person=written(table, {"name": "Nub", "role": "The ship's cleaning robot"}))
    assert table.card("Nub", ANA)["face"] == "robot"


def test_passers_by_are_unarmed_bystanders_and_each_is_different():
    table = Table("vex")
    for _ in range(12):
        table.send("passer_by")
    strangers = table.view()["cast"][1:]
    assert {(card["side"], card["numbers"]["sheet"].weapons) for card in strangers} == {("bystander", ())}
    people = table.state.of(Person).values()
    assert len({each.name for each in people}) == len({each.voice for each in people}) == 12
    assert len(table.send("undo").state.of(Person)) == 11
