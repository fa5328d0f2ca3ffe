"""Renaming a room, going to one, pins, and a map as the ship."""

import pytest

from drifting.table.campaign.binder.records import Page
from drifting.table.core.places import Token
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.maps import placing
from tests.table.maps.map_table import ADA, SPACE_MAN, TV, Aboard, two_rooms


@pytest.fixture
def ship():
    table = Aboard(seed="anna", rooms=4, room_names=["Bridge", "Galley", "Cargo hold", "Engine room"])
    table.on_map("go_to_room", room="galley")
    return table


def labels(table, seat):
    return {each["name"] for each in table.ground(seat, "labels")}


def test_the_living_crew_go_to_a_room(ship):
    ship.do("set", who="moss", state="dead")
    ship.on_map("go_to_room", room="Engine Room")
    rooms = {who: placing.room_of(ship.state, token).name for who, token in ship.state.of(Token).items()}
    assert rooms == {"vex": "Engine room", "moss": "Galley"}
    assert ship.lines(ADA)[-1] == "The crew go to: Engine room."
    with pytest.raises(Unknown, match="no room called 'Sauna'"):
        ship.on_map("go_to_room", room="Sauna")


def test_a_renamed_room_reaches_the_ground_of_those_who_know_it_and_nobody_else_s(ship):
    before = ship.view(ADA)
    ship.on_map("map_room", room="bridge", name="Lair")
    assert ship.view(ADA) == before
    ship.on_map("map_room", room="galley", name="Mess")
    assert ship.chart(ADA)["ground"] != before["maps"][0]["ground"]
    assert (labels(ship, ADA), labels(ship, SPACE_MAN) >= {"Lair", "Mess"}) == ({"Mess"}, True)
    ship.do("undo")
    assert (ship.view(ADA), labels(ship, ADA)) == (before, {"Galley"})
    with pytest.raises(Refused, match="already"):
        ship.on_map("map_room", room="galley", name="LAIR")


def test_a_map_as_the_ship_lists_for_players_only_the_rooms_that_they_have_seen(ship):
    def rooms(seat):
        return {each["name"] for each in ship.view(seat)["ship_rooms"]["rooms"]}

    ship.do("name_ship", name="The Slow Anna")
    ship.on_map("ship_map")
    assert (rooms(ADA), len(rooms(SPACE_MAN))) == ({"Galley"}, 4)
    ship.on_map("go_to_room", room="bridge")
    ship.do("place", who=["vex", "moss"])
    assert rooms(ADA) == rooms(TV) == {"Galley", "Bridge"}
    ship.on_map("map_remove")
    assert "Bunks" in rooms(ADA)


def test_in_a_fight_the_hold_is_reached_by_standing_in_it(ship):
    ship.do("start")
    [pistol] = ship.view(ADA)["carried"][0]["things"]
    with pytest.raises(Refused, match="isn't in the hold"):
        ship.do("move_thing", ADA, thing=pistol["id"])
    ship.on_map("go_to_room", room="cargo hold")
    ship.do("move_thing", ADA, thing=pistol["id"])
    assert ship.state.sheet("vex").weapons == ()


def test_players_see_a_note_s_pin_once_it_is_shown_and_its_ground_explored():
    table = two_rooms()

    def pins():
        return {each["note"]["text"] for each in table.chart(ADA)["pins"]}

    table.on_map("pin_note", at=(5, 5), text="Near")
    [near] = table.chart(SPACE_MAN)["pins"]
    table.on_map("pin_note", at=(15, 5), text="Far", shown=True)
    assert pins() == set()
    with pytest.raises(Unknown):
        table.do("annotate", ADA, about=near["id"], text="Mine")
    table.on_map("show_pin", pin=near["id"])
    assert pins() == {"Near"}
    table.put("vex", 12, 5)
    table.on_map("map_fog", mode="hide", points=[(4, 4), (6, 4), (6, 6), (4, 6)])
    assert pins() == {"Far"}


def test_a_page_s_pin_is_the_space_man_s_alone_and_moves_with_the_scale():
    table = two_rooms()
    table.do("add_page", title="The cellar")
    [page] = table.state.of(Page)
    table.on_map("pin_page", at=(5, 5), page=page)
    table.on_map("map_scale", points=[(0, 0), (1, 0)], metres=2)
    [pin] = table.chart(SPACE_MAN)["pins"]
    assert (pin["page"], pin["at"], table.chart(ADA)["pins"]) == (page, (10, 10), [])
    with pytest.raises(Refused, match="Space Man's alone"):
        table.on_map("show_pin", pin=pin["id"])
    with pytest.raises(Unknown):
        table.on_map("pin_page", at=(5, 5), page="nothing")
