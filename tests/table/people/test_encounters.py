from math import dist

import pytest

from drifting.table.campaign.people.records import Encounter, Location
from drifting.table.combat.belongings import carried
from drifting.table.core.refusal import Malformed, Refused
from drifting.table.core.state import State
from drifting.table.core.things import Thing
from drifting.table.scenes.export import fight_as_scene
from drifting.table.view.people import roster_view
from tests.table.maps.map_table import ADA, character, two_rooms
from tests.table.people.company import ODILE, PIRATE, names, saved, written
from tests.table.playing import CAST, WIN, Table


@pytest.fixture
def table():
    table = Table("vex", "tank")
    table.odile, table.pirate = written(table, ODILE), written(table, PIRATE)
    table.ambush = saved(table, {"person": table.odile}, {"person": table.pirate, "several": True})
    return table


def test_an_encounter_arrives_as_enemies_and_starts_a_fight_in_one_step_of_undo(table):
    table.send("bring_on", person=table.odile)
    before = table.view()["cast"]
    table.send("bring_on_encounter", encounter=table.ambush, sizing={"several": 3})
    enemies = [card["name"] for card in table.view()["cast"] if card["side"] == "enemy"]
    assert enemies == ["Odile Vance", "Pirate", "Pirate 2", "Pirate 3"]
    assert len(table.state.situation.order) == 6
    table.send("undo")
    assert (table.view()["cast"], table.state.situation) == (before, None)


def test_bringing_it_on_twice_neither_doubles_nor_tunes_them_again(table):
    command = {"encounter": table.ambush, "sizing": {"several": 2, "tuning": 6}}
    once = table.send("bring_on_encounter", **command).view()["cast"]
    assert table["pirate"].health == CAST["grub"]["attributes"]["skin"] + 2
    assert table.send("bring_on_encounter", **command).view()["cast"] == once


def test_a_dead_person_stays_dead_but_more_of_the_several_can_always_come(table):
    for person, who in ((table.odile, "odile-vance"), (table.pirate, "pirate")):
        table.send("bring_on", person=person).send("set", who, state="dead").send("send_off", who)
    table.send("bring_on_encounter", encounter=table.ambush)
    assert names(table) == ["Vex", "Tank", "Pirate", "Pirate 2"]
    assert table.warnings == ("Odile Vance is in no state to fight.",)
    with pytest.raises(Refused, match="left to fight"):
        table.send("bring_on_encounter", encounter=saved(table, {"person": table.odile}))


def test_an_encounter_goes_on_without_a_person_struck_from_the_roster_until_that_is_undone(table):
    table.send("remove_person", person=table.odile).send("bring_on_encounter", encounter=table.ambush)
    assert names(table) == ["Vex", "Tank", "Pirate", "Pirate 2"]
    assert len(roster_view(table.state)["encounters"][0]["foes"]) == 1
    assert len(roster_view(table.send("undo").send("undo").state)["encounters"][0]["foes"]) == 2


def test_one_of_several_who_has_come_over_to_the_crew_stays_with_them(table):
    table.send("bring_on", person=table.pirate, side="ally")
    assert table.send("bring_on_encounter", encounter=table.ambush).card("Pirate")["side"] == "ally"


def test_one_saved_from_a_baddie_at_the_table_reveals_them_and_makes_no_twin():
    table = Table("vex").send("add", character=CAST["grub"], hidden=True)
    table.send("bring_on_encounter", encounter=saved(table, {"character": CAST["grub"]}))
    assert table.state.situation.order == ("vex", "grub")


def test_a_foe_is_a_person_or_a_sheet(table):
    with pytest.raises(Malformed, match="either `person` or `character`"):
        saved(table, {"several": True})


def test_on_a_map_foes_arrive_beside_whoever_is_at_the_scenes_place():
    table = two_rooms()
    table.do("save_encounter", details={"name": "Ambush", "foes": [{"character": character("Snig")}]})
    location = Location(name="The corner", map=table.map, at=(7, 1))
    table.state = State({**table.state.parts, Location.part: {location.id: location}}, table.state.seq)
    table.do("bring_on_encounter", encounter=next(iter(table.state.of(Encounter))))
    assert dist(table.at("snig"), table.at("moss")) < 2 < dist(table.at("snig"), table.at("vex"))
    assert "Snig" in table.names(ADA)


def test_a_fight_begun_by_an_encounter_is_exported_as_a_scene_that_replays_it(table):
    table.send("bring_on_encounter", encounter=table.ambush, sizing={"several": 1, "tuning": 3})
    table.send("bring_on", person=table.pirate, another=True).turn_of("vex")
    table.send("attack", "vex", "pirate-2", weapon="pistol", dice=WIN).send("send_off", "pirate")
    scene = fight_as_scene(table.events)
    assert "about" not in scene  # which would say that it replays differently
    assert [step["do"] for step in scene["steps"][:5]] == ["add", "add", "start", "add", "join"]


@pytest.mark.parametrize("back", ["undo", "unstage"])
def test_its_foes_go_off_for_a_new_scene_and_come_back_with_their_loot(table, back):
    for page in ("hold", "dock"):
        table.send("add_page", page=page, title=page, text="> It is cold.")
    table.send("stage", page="hold").send("bring_on_encounter", encounter=table.ambush)
    table.send("set", "pirate", state="dead").send("end")
    cast, sheet = names(table), table.state.sheet("pirate")
    loot = sorted([*sheet.gear, *(each.name for each in sheet.weapons)])
    assert names(table.send("stage", page="hold")) == cast
    assert names(table.send("stage", page="dock")) == ["Vex", "Tank"]
    assert sorted(each.name for each in table.state.of(Thing).values() if each.aside) == loot
    assert names(table.send(back)) == cast
    assert (table["pirate"].status, table.state.sheet("pirate").weapons) == ("dead", sheet.weapons)
    assert sorted(each.name for each in carried(table.state, "pirate")) == loot
    assert names(table.send("stage", page="dock")) == ["Vex", "Tank"]


def test_its_foes_stay_for_a_new_scene_in_a_fight_or_if_they_are_here(table):
    table.send("add_page", page="hold", title="Hold", text="> It is cold.")
    table.send("add_page", page="dock", title="Dock", text="Here: [[Odile Vance]]\n\n> It is wet.")
    cast = names(table.send("bring_on_encounter", encounter=table.ambush))
    assert names(table.send("stage", page="hold")) == cast
    assert names(table.send("end").send("stage", page="dock")) == ["Vex", "Tank", "Odile Vance"]
