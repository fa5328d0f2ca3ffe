from math import dist

import pytest
from pydantic_core import to_json

from drifting.maps.deck import generate
from drifting.table.core.places import Token
from tests.table.maps.map_table import ADA, BEN, DOOR, SPACE_MAN, TV, Aboard, character, two_rooms
from tests.table.maps.test_fog import received


def knows_of(table, word):
    sent = (to_json([table.view(seat), table.log(seat)]) for seat in (ADA, BEN, TV))
    return any(word.encode() in each for each in sent)


@pytest.mark.parametrize("lifted", [[], ["grub"], ["vex", "moss"], ["vex", "moss", "grub"]])
def test_an_unseen_baddie_stays_a_secret_however_they_leave_the_map(lifted):
    table = two_rooms()
    table.draw("airlock", (20, 4), (20, 6))
    table.on_map("door", door="20000_4000_20000_6000")
    warnings = [each for who in lifted for each in table.do("place", who=[who])]
    warnings += table.on_map("map_remove")
    assert warnings == ["The crew couldn't see Grub, who is hidden until you reveal them."]
    assert not knows_of(table, "Grub")
    table.do("set", who="grub", hidden=False)
    assert "Grub" in table.names(ADA)


def test_removing_a_map_shows_no_weapon_on_it_and_no_baddie_who_was_waiting_for_it():
    table = two_rooms()
    table.do("drop", who="grub", weapon="pistol")
    table.do("add", character=character("Snig", "baddie"))
    before = received(table, ADA)
    table.on_map("map_remove")
    assert (knows_of(table, "Snig"), table.view(ADA)["dropped"]) == (False, [])
    table.do("undo")
    assert received(table, ADA) == before
    assert not table.state.cast["grub"].hidden


def test_what_the_crew_can_see_is_still_there_when_the_map_goes():
    table = two_rooms()
    table.on_map("door", door=DOOR)
    table.do("drop", who="grub", weapon="pistol")
    assert table.on_map("map_remove") == ()
    assert ("Grub" in table.names(ADA), len(table.view(ADA)["dropped"])) == (True, 1)


@pytest.mark.parametrize("on_a_map", [True, False])
def test_a_hidden_baddies_dropped_weapon_is_revealed_with_them(on_a_map):
    table = two_rooms()
    table.on_map("door", door=DOOR)
    if not on_a_map:
        table.on_map("map_remove")
    table.do("set", who="grub", hidden=True)
    table.do("drop", who="grub", weapon="pistol")
    assert table.view(ADA)["dropped"] == []
    table.do("set", who="grub", hidden=False)
    assert len(table.view(ADA)["dropped"]) == 1


def without_moss():
    table = two_rooms()
    table.do("remove", who="moss")
    return table


def test_a_late_player_turns_up_beside_the_crew_and_all_are_told():
    table = without_moss()
    table.do("add", BEN, character=character("Nix"))
    assert dist(table.at("nix"), table.at("vex")) < 2
    assert table.chart(BEN)["sight"]
    assert table.lines(SPACE_MAN)[-1] == "Nix turns up on the map, beside Vex."


def test_a_late_player_with_nobody_to_join_waits_and_both_they_and_the_space_man_are_told():
    table = without_moss()
    table.do("set", who="vex", state="knocked_out")
    table.do("add", character=character("Snig", "baddie"))
    table.do("add", BEN, character=character("Nix"))
    for seat in (BEN, SPACE_MAN):
        assert table.lines(seat)[-1] == "Nix is on no map, and waits for the Space Man to place them."
    assert not knows_of(table, "Snig")


def test_a_second_character_is_no_way_to_spy_on_the_others():
    table = two_rooms()
    table.do("add", BEN, character=character("Nix"))
    assert "nix" not in table.state.of(Token)


@pytest.mark.parametrize("style", ["ship", "station", "site"])
@pytest.mark.parametrize("seed", range(3))
def test_the_entrance_of_a_generated_map_is_inside_an_outer_door_and_has_air(style, seed):
    table = Aboard(seed=seed, style=style)
    entrance = table.chart(SPACE_MAN)["entrance"]
    outer = [each for each in generate(seed, 10, style=style).doors if None in each.between]
    assert min(dist(entrance, each.centre) for each in outer) < 1.5
    table.on_map("place", who=["vex", "moss"], at=entrance)
    assert [each.airless for each in table.state.of(Token).values()] == [False, False]
    assert table.chart(ADA)["entrance"] is None


def test_the_entrance_of_a_drawn_map_is_outside_the_door_nearest_the_edge_unless_that_is_space():
    table = Aboard()
    assert table.chart(SPACE_MAN)["entrance"] is None
    table.draw("door", (10, 4), (10, 6))
    table.draw("door", (3, 4), (3, 6))
    assert table.chart(SPACE_MAN)["entrance"] == (1.7, 5)
    table.on_map("map_edit", in_space=True)
    assert table.chart(SPACE_MAN)["entrance"] == (4.3, 5)
